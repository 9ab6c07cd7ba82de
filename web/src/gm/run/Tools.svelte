<!-- @component The GM's tools. Their forms open beside the map. -->
<script lang="ts">
  import Sunset from '~icons/lucide/sunset';

  import type { Offer } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import { withStableIds } from '../../widgets/fields/edits';
  import OfferButton from '../../widgets/offers/OfferButton.svelte';
  import OfferValue from '../../widgets/offers/OfferValue.svelte';
  import DrawerButton from '../DrawerButton.svelte';
  import { type Drawer, useWorkspace } from '../workspace.svelte';

  const { tools }: { tools: Offer[] } = $props();
  const viewer = useViewer();
  const workspace = useWorkspace();
  /** Values take a line each, so they come first. */
  const ordered = $derived([...tools].sort((a, b) => Number(b.style === 'value') - Number(a.style === 'value')));

  /** Opening a tool drops the picked place, so that what the tool starts is seen, unless it is used `at` that place. */
  function open(drawer: Drawer, offer: Offer): void {
    if (!('at' in offer.args)) viewer.selected = null;
    workspace.toggle(drawer);
  }

  const clear = () => (viewer.selected = workspace.drawer = null);
</script>

<section class="small scroll" aria-label="Tools">
  {#each withStableIds(ordered) as { id, offer } (id)}
    {const drawer = $derived({ kind: 'tool', id } as const)}
    {#if offer.style === 'value' && offer.fields[0]}
      <div class="value"><OfferValue {offer} field={offer.fields[0]} /></div>
    {:else}
      <OfferButton {offer} open={workspace.shows(drawer)} onopen={() => open(drawer, offer)} ondone={clear} />
    {/if}
  {/each}
  <DrawerButton drawer={{ kind: 'evening' }}><Sunset aria-hidden="true" />End the evening</DrawerButton>
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 3px;
    max-height: 50%;
    padding: 0.45rem;
    border-top: 1px solid var(--line);
    background: var(--paper);
  }

  section > :global(:not(.refused)) {
    flex: 1 0 auto;
    min-width: 20%;
  }

  section > :global(button),
  section > :global(.offer > button) {
    flex-direction: column;
    gap: 0.15rem;
    padding: 0.35rem 0.1rem 0.3rem;
    font-size: 0.76rem;
    white-space: nowrap;
  }

  section > :global(button svg),
  section > :global(.offer > button svg) {
    font-size: 1rem;
  }

  section > .value {
    flex-basis: 100%;
    min-width: 0;
    padding: 0 0 0.15rem 0.3rem;
    white-space: nowrap;

    :global(select) {
      width: 8.5rem;
    }
  }
</style>
