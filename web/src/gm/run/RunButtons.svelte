<!-- @component Offers as buttons whose forms open in the drawer beside the map. A barred one says why when tapped. -->
<script lang="ts">
  import type { Offer } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import { likenessOf, withStableIds } from '../../widgets/fields/edits';
  import OfferButton from '../../widgets/offers/OfferButton.svelte';
  import { type Drawer, useWorkspace } from '../workspace.svelte';

  const { offers }: { offers: Offer[] } = $props();
  const viewer = useViewer();
  const workspace = useWorkspace();

  /** Opening a form drops the picked place, so that what it starts is seen, unless it is used `at` that place. */
  function open(drawer: Drawer, offer: Offer): void {
    if (!('at' in offer.args)) viewer.selected = null;
    workspace.toggle(drawer);
  }

  const clear = () => (viewer.selected = workspace.drawer = null);
</script>

{#each withStableIds(offers) as { id, offer } (id)}
  {const drawer = $derived({ kind: 'tool', id: likenessOf(offer) } as const)}
  <OfferButton {offer} terse open={workspace.shows(drawer)} onopen={() => open(drawer, offer)} ondone={clear} />
{/each}
