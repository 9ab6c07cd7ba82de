<!-- @component The Now tab: where and when, the character's role, what has just happened, and what can be done. -->
<script lang="ts">
  import type { Now } from '../api/types';
  import { useViewer } from '../api/viewer.svelte';
  import LatestLine from '../widgets/log/LatestLine.svelte';
  import Offers from '../widgets/offers/Offers.svelte';
  import CardView from '../widgets/panels/CardView.svelte';
  import HerePanel from '../widgets/panels/HerePanel.svelte';
  import Readouts from '../widgets/panels/Readouts.svelte';

  const { now }: { now: Now } = $props();
  const { view } = useViewer();
  const cards = $derived(now.status.cards.filter(({ kind }) => kind !== 'darkness'));
  const standing = $derived(now.status.offers.filter(({ style }) => style === 'value'));
  const acts = $derived(now.status.offers.filter((offer) => !standing.includes(offer)));
</script>

<section class="stack" aria-label="Now">
  <h2 class="unseen">Now</h2>
  <Readouts readouts={now.status.readouts} />
  {#each cards as card (card.id)}<CardView {card} loud={!view.isThing(card)} />{/each}
  <Offers offers={standing} />
  {#if view.lines[0]}<div class="latest"><LatestLine line={view.lines[0]} /></div>{/if}
  {#if now.here}
    <HerePanel panel={now.here} />
  {:else}
    <p class="aside">The GM has not yet put your group on a map.</p>
  {/if}
  {#if acts.length}
    <h3 class="eyebrow">{now.group?.name ?? 'The group'}</h3>
    <Offers offers={acts} />
  {/if}
</section>

<style>
  .latest {
    padding: 0.5rem 0.75rem;
    border-radius: var(--radius);
    background: var(--sunk);
  }

  h3 {
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }
</style>
