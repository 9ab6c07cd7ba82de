<!-- @component Reports, newest first, with the form that writes one: all of them, or one `expedition`'s. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Feather from '~icons/lucide/feather';

  import type { Writing } from '../api/types';
  import { useViewer } from '../api/viewer.svelte';
  import Warning from '../widgets/controls/Warning.svelte';
  import { Draft, newReport } from './draft.svelte';
  import { fetchPosted } from './fetchPosted.svelte';
  import Pages from './Pages.svelte';
  import ReportCard from './ReportCard.svelte';
  import ReportForm from './ReportForm.svelte';

  const { expedition = null }: { expedition?: string | null } = $props();
  const viewer = useViewer();
  const draft = new Draft<Required<Writing>>(
    viewer,
    untrack(() => newReport(expedition)),
  );
  let page = $state(0);
  const fetched = fetchPosted(viewer, 'reports', () => ({ page, expedition }));
  const expeditions = $derived(expedition ? [] : (fetched.value?.expeditions ?? []));
</script>

<section class="stack" aria-label="Reports">
  {#if fetched.problem}<Warning text={fetched.problem} />{/if}
  {#if draft.typed}
    <ReportForm bind:typed={draft.typed} {expeditions} onclose={() => draft.drop()} />
  {:else if viewer.role !== 'onlooker'}
    <button onclick={() => draft.start({ title: '', text: '', expedition })}>
      <Feather aria-hidden="true" />Write a report
    </button>
  {/if}
  {#if fetched.value}
    {#each fetched.value.reports as report (report.id)}
      <ReportCard {report} {expeditions} alone={!expedition} />
    {:else}
      {#if !draft.typed}<p class="aside">Nobody has written a report yet.</p>{/if}
    {/each}
    <Pages bind:page pages={fetched.value.pages} />
  {/if}
</section>

<style>
  section {
    max-width: 42rem;
  }

  button {
    align-self: flex-start;
  }
</style>
