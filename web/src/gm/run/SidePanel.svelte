<!-- @component The column beside the map: the place picked, or else what is going on and where the group stands. -->
<script lang="ts">
  import type { Card, Now } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import CardView from '../../widgets/panels/CardView.svelte';
  import HerePanel from '../../widgets/panels/HerePanel.svelte';
  import PlacePanel from '../../widgets/panels/PlacePanel.svelte';

  const { now }: { now: Now } = $props();
  const viewer = useViewer();

  /** A journey comes after whatever has stopped it. A card with a section can wait, so comes last and is folded. */
  const rank = ({ section, route }: Card) => (section ? 2 : Number(route.length > 0));
  const cards = $derived([...now.status.cards].sort((a, b) => rank(a) - rank(b)));

  // What stops an act comes at the top, and the button that began the act may be far below.
  let afoot = $state<HTMLElement>();
  let seen: string[] = [];
  $effect(() => {
    const pressing = cards.filter((card) => !card.section).map((card) => card.id);
    if (pressing.some((id) => !seen.includes(id))) afoot?.scrollIntoView({ block: 'nearest' });
    seen = pressing;
  });
</script>

{#if viewer.selected}
  {#key viewer.selected}<PlacePanel label={viewer.selected} />{/key}
{:else if cards.length}
  <section class="stack" aria-label="Afoot" bind:this={afoot}>
    <h2 class="unseen">Afoot</h2>
    {#each cards as card (card.id)}<CardView {card} loud={!card.section} folded={!!card.section} />{/each}
  </section>
{/if}
{#if !viewer.selected && viewer.view.map}
  {#if now.here}<HerePanel panel={now.here} />{/if}
  <p class="aside">Pick a place on the map to {now.here ? 'see what is there, and the way' : 'put the group there'}.</p>
{:else if !viewer.view.map}
  <p class="aside">
    Once there is a map, this side shows each place: what to read aloud, its secrets, and the way there.
  </p>
{/if}
