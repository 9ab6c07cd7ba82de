<!-- @component The GM's tools. Their forms open beside the map. -->
<script lang="ts">
  import Brush from '~icons/lucide/brush';

  import type { Offer } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import { identified } from '../../widgets/filling';
  import OfferButton from '../../widgets/OfferButton.svelte';
  import DrawerButton from '../DrawerButton.svelte';
  import { useWorkspace } from '../workspace.svelte';

  const { tools }: { tools: Offer[] } = $props();
  const { view } = useViewer();
  const workspace = useWorkspace();
</script>

<section class="small scroll" aria-label="Tools">
  {#each identified(tools) as { id, offer } (id)}
    {const drawer = $derived({ kind: 'tool', id } as const)}
    <OfferButton {offer} open={workspace.shows(drawer)} onopen={() => workspace.toggle(drawer)} />
  {/each}
  {#if view.map}<DrawerButton drawer={{ kind: 'brush' }}><Brush aria-hidden="true" />Brush</DrawerButton>{/if}
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0.3rem;
    max-height: 50%;
    padding: 0.6rem 0.75rem;
    border-top: 1px solid var(--line);
  }

  section > :global(*) {
    flex-grow: 1;
  }
</style>
