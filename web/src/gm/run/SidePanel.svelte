<!-- @component The column beside the map: the place picked, or else what is going on and where the group stands. -->
<script lang="ts">
  import type { Now, Offer } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import { byImportance } from '../../widgets/offers/importance';
  import CardView from '../../widgets/panels/CardView.svelte';
  import HerePanel from '../../widgets/panels/HerePanel.svelte';
  import PlacePanel from '../../widgets/panels/PlacePanel.svelte';

  /** The `docked` offers are shown elsewhere. */
  const { now, docked }: { now: Now; docked: Offer[] } = $props();
  const viewer = useViewer();

  const cards = $derived(byImportance(now.status.cards.filter(({ importance }) => importance !== 'main')));
  const here = $derived(now.here && { ...now.here, offers: now.here.offers.filter((each) => !docked.includes(each)) });
</script>

{#if viewer.selected}
  {#key viewer.selected}<PlacePanel label={viewer.selected} />{/key}
{:else if cards.length}
  <section class="stack" aria-label="Meanwhile">
    <h2 class="unseen">Meanwhile</h2>
    {#each cards as card (card.id)}<CardView {card} folded={card.importance === 'folded'} />{/each}
  </section>
{/if}
{#if !viewer.selected && viewer.view.map}
  {#if here}<HerePanel panel={here} />{/if}
  <p class="aside">Pick a place on the map to {now.here ? 'see what is there, and the way' : 'put the group there'}.</p>
{:else if !viewer.view.map}
  <p class="aside">
    Once there is a map, this side shows each place: what to read aloud, its secrets, and the way there.
  </p>
{/if}

<style>
  section {
    margin-top: -0.85rem;
    padding-bottom: 0.75rem;
    border-bottom: 1px solid var(--line);
  }

  section > :global(article:first-of-type) {
    border-top: 0;
  }
</style>
