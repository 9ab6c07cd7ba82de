<!-- @component One report, with Edit and Remove for its author, and Hide for a GM. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import type { Option, ReportView, Writing } from '../api/types';
  import { useViewer } from '../api/viewer.svelte';
  import { formatDate } from '../campaigns/dates';
  import NoteView from '../widgets/notes/NoteView.svelte';
  import { Draft } from './draft.svelte';
  import ReportForm from './ReportForm.svelte';

  /** A report is `alone` where its expedition is not shown around it. */
  const { report, expeditions, alone }: { report: ReportView; expeditions: Option[]; alone: boolean } = $props();
  const viewer = useViewer();
  const draft = new Draft<Required<Writing>>(
    viewer,
    untrack(() => report.id),
  );
  const { id, title, text, expedition, hidden } = $derived(report);
  let removing = $state(false);

  const remove = () => viewer.tap(() => viewer.command('reports/remove', { id }));
  const toggleHidden = () => viewer.tap(() => viewer.command('reports/hide', { id, hidden: !hidden }));
</script>

{#if draft.typed}
  <ReportForm bind:typed={draft.typed} {id} {expeditions} onclose={() => draft.drop()} />
{:else}
  <article class="stack ruled" aria-label={title}>
    <header>
      {#if alone && report.about}<p class="eyebrow">{report.about}</p>{/if}
      <h3>{title}</h3>
      <p class="soft small">
        By {report.author}, {formatDate(report.posted)}{report.edited ? ', edited' : ''}
        {#if hidden}<span class="badge loud">{viewer.role === 'gm' ? 'Hidden' : 'Hidden by the GM'}</span>{/if}
      </p>
    </header>
    <NoteView note={report.note} />
    <div class="row small">
      {#if viewer.role === 'gm'}
        <button aria-disabled={viewer.busy} onclick={toggleHidden}>
          {hidden ? 'Show to players' : 'Hide from players'}
        </button>
      {/if}
      {#if removing}
        Remove it for good?
        <button aria-disabled={viewer.busy} onclick={remove}>Yes, remove it</button>
        <button onclick={() => (removing = false)}>Keep it</button>
      {:else if text !== null && viewer.role !== 'onlooker'}
        <button onclick={() => draft.start({ title, text, expedition })}>Edit</button>
        <button class="quiet" onclick={() => (removing = true)}>Remove</button>
      {/if}
    </div>
  </article>
{/if}

<style>
  article {
    --gap: 0.45rem;
  }

  .row:empty {
    display: none;
  }
</style>
