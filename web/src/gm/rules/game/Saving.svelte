<!-- @component Whether the draft is saved, whatever stops it from being, and the buttons to save it or to go back. -->
<script lang="ts">
  import Back from '~icons/lucide/undo-2';

  import type { GamePage } from '../../../api/types';
  import { useViewer } from '../../../api/viewer.svelte';
  import Warning from '../../../widgets/controls/Warning.svelte';
  import { scrollToLine, useDraft } from './draft.svelte';

  const MOST_FAULTS = 3;

  const { page }: { page: GamePage } = $props();
  const viewer = useViewer();
  const draft = useDraft();

  const hidden = $derived(page.faults.length - MOST_FAULTS);
</script>

<div class="stack">
  <p role="status" class={{ soft: !page.changed }}>
    {#if page.faults.length}
      <b>It cannot be saved yet.</b>
    {:else if page.changed}
      <b>Not saved.</b> Play goes on by the old rules.
    {:else}
      These are the rules in play.
    {/if}
  </p>
  {#each page.faults.slice(0, MOST_FAULTS) as { line, title, text }, index (index)}
    <button class="fault small" onclick={() => scrollToLine(line, 'center')}>
      <span><b>{title}.</b> {text}</span>
    </button>
  {/each}
  {#if hidden > 0}<p class="soft small">And {hidden} more.</p>{/if}
  {#if page.overtaken && page.changed}
    <Warning urgent text="The rules in play have changed since you began. Saving yours replaces them." />
  {/if}
  {#if draft.problem}<div class="problem"><Warning urgent text={draft.problem} /></div>{/if}
  <div class="row">
    <button
      class="primary"
      disabled={!draft.busy && (!page.changed || page.faults.length > 0)}
      onclick={() => viewer.tap(() => draft.save(page.overtaken))}
    >
      {page.overtaken && page.changed ? 'Save mine anyway' : 'Save'}
    </button>
    <button disabled={!page.changed} onclick={() => draft.discard()}>Discard</button>
    <button
      class="square"
      aria-label="Take back the last edit"
      title="Take back the last edit"
      disabled={!draft.earlier.length}
      onclick={() => draft.takeBack()}
    >
      <Back aria-hidden="true" />
    </button>
  </div>
</div>

<style>
  .stack {
    gap: 0.45rem;
  }

  .fault {
    justify-content: flex-start;
    border-color: transparent;
    background: var(--warn-pale);
    color: var(--warn);
    text-align: left;
  }

  .problem {
    white-space: pre-line;
  }
</style>
