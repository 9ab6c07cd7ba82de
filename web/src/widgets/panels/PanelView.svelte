<!--
  @component
  A panel without its title: readouts, open offers and values, grids, buttons, and cards under their sections.
-->
<script lang="ts">
  import type { Panel } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Offers from '../offers/Offers.svelte';
  import CardView from './CardView.svelte';
  import GridView from './GridView.svelte';
  import Readouts from './Readouts.svelte';
  import { sectionsOf } from './sections';

  /** With `cardsFirst`, what is there comes before the buttons, as suits a place. `folded` suits many cards. */
  const {
    panel,
    cardsFirst = false,
    folded = false,
  }: { panel: Panel; cardsFirst?: boolean; folded?: boolean } = $props();
  const { role } = useViewer();
  const above = $derived(panel.offers.filter((offer) => !cardsFirst || offer.style === 'open'));
  const below = $derived(panel.offers.filter((offer) => !above.includes(offer)));
</script>

<Readouts readouts={panel.readouts} />
<Offers offers={above.filter((offer) => offer.style !== 'button')} />
{#each panel.grids as grid (grid.title)}<GridView {grid} />{/each}
<Offers offers={above.filter((offer) => offer.style === 'button')} />
{#each sectionsOf(panel.cards) as [section, cards] (section)}
  {#if section}<h3 class="eyebrow">{section}</h3>{/if}
  {#each cards as card (card.id)}<CardView {card} {folded} showable={cardsFirst && role === 'gm'} />{/each}
{/each}
{#if below.length && panel.cards.length}<hr />{/if}
<Offers offers={below} />

<style>
  hr {
    width: 100%;
    margin: 0;
    border: 0;
    border-top: 1px solid var(--line);
  }

  h3 {
    margin: 0.75rem 0 -0.4rem;
  }
</style>
