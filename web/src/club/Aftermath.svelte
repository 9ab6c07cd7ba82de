<!-- @component What an expedition that has set out leaves behind, to unfold: its recap and the players' reports. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import type { ExpeditionView } from '../api/types';
  import { useViewer } from '../api/viewer.svelte';
  import RecapView from '../widgets/log/RecapView.svelte';
  import { hasDraft, newReport } from './draft.svelte';
  import Reports from './Reports.svelte';

  const { expedition }: { expedition: ExpeditionView } = $props();
  const viewer = useViewer();
  const isBeingWritten = untrack(() => hasDraft(viewer, newReport(expedition.id)));
  let open = $state<'recap' | 'reports' | null>(isBeingWritten ? 'reports' : null);

  const hasRecap = $derived(expedition.outing && (viewer.role === 'gm' || viewer.view.now?.home));
  const toggle = (part: typeof open) => (open = open === part ? null : part);
</script>

<div class="row">
  {#if hasRecap}<button aria-expanded={open === 'recap'} onclick={() => toggle('recap')}>Recap</button>{/if}
  <button aria-expanded={open === 'reports'} onclick={() => toggle('reports')}>
    Reports{#if expedition.reports}<span class="badge">{expedition.reports}</span>{/if}
  </button>
</div>
{#if open === 'recap' && hasRecap}<RecapView outing={expedition.outing} />{/if}
{#if open === 'reports'}<Reports expedition={expedition.id} />{/if}
