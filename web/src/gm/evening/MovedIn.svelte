<!-- @component The offers of what has moved into cleared places. With none, it shows nothing. -->
<script lang="ts">
  import { fetchLive } from '../../api/fetched.svelte';
  import { useViewer } from '../../api/viewer.svelte';
  import Warning from '../../widgets/controls/Warning.svelte';
  import PanelView from '../../widgets/panels/PanelView.svelte';

  const panel = fetchLive(useViewer(), 'look', () => ({ slot: 'restock' as const }));
</script>

{#if panel.problem}<Warning text={panel.problem} />{/if}
{#if panel.value?.cards.length}
  <section class="stack" aria-label="Cleared places">
    <h3 class="ruled">Cleared places</h3>
    <PanelView panel={panel.value} />
  </section>
{/if}
