<!--
  @component
  A panel without its title: readouts, open offers and values, grids, buttons, and cards under their sections.
-->
<script lang="ts">
  import type { Offer, Panel } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Offers from '../offers/Offers.svelte';
  import CardView from './CardView.svelte';
  import GridView from './GridView.svelte';
  import Readouts from './Readouts.svelte';
  import { sectionsOf } from './sections';

  interface Props {
    panel: Panel;
    /** Whether it is of a place, where the GM can show a card's text. */
    place?: boolean;
    /** Whether a place was opened to be read, so that its cards come before any open form. */
    reading?: boolean;
    /** Whether each card is one line until it is opened, which suits many cards. */
    folded?: boolean;
  }

  const { panel, place = false, reading = false, folded = false }: Props = $props();
  const { role } = useViewer();
  const editing = $derived(panel.offers.filter((offer) => offer.importance === 'editing'));
  const playing = $derived(panel.offers.filter((offer) => !editing.includes(offer)));
  /** A player reads what is there before acting, while the GM's notes would push the buttons out of sight. */
  const comesFirst = ({ style, importance }: Offer) =>
    style === 'open' ? !reading : role === 'gm' && importance !== 'folded';
  const above = $derived(playing.filter((offer) => !place || comesFirst(offer)));
  const below = $derived(playing.filter((offer) => !above.includes(offer)));
</script>

<Readouts readouts={panel.readouts} />
<Offers offers={above.filter((offer) => offer.style !== 'button')} />
{#each panel.grids as grid (grid.title)}<GridView {grid} />{/each}
<Offers offers={above.filter((offer) => offer.style === 'button')} />
<Offers offers={editing} />
{#each sectionsOf(panel.cards) as [section, cards] (section)}
  {#if section}<h3 class="eyebrow">{section}</h3>{/if}
  {#each cards as card (card.id)}
    <CardView {card} folded={folded || card.importance === 'folded'} showable={place && role === 'gm'} />
  {/each}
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
