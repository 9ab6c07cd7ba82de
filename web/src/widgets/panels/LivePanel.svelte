<!-- @component The panel of a slot, fetched and kept current. Key it by `target`, so that no stale offer is shown. -->
<script lang="ts">
  import { fetchLive } from '../../api/fetched.svelte';
  import type { Look } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Warning from '../controls/Warning.svelte';
  import PanelView from './PanelView.svelte';

  const { slot, target = '' }: Pick<Look, 'slot' | 'target'> = $props();
  const panel = fetchLive(useViewer(), 'look', () => ({ slot, target }));
</script>

{#if panel.problem}<Warning text={panel.problem} />{/if}
{#if panel.value}
  {const { readouts, offers, cards, grids } = $derived(panel.value)}
  <PanelView panel={panel.value} folded={slot === 'packs'} />
  {#if !readouts.length && !offers.length && !cards.length && !grids.length}<p class="aside">
      There is nothing here.
    </p>{/if}
{/if}
