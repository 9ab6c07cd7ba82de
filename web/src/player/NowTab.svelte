<!-- @component The Now tab: the place's name, what has happened, the player's part, and then what is here to be done. -->
<script lang="ts">
  import type { Now } from '../api/types';
  import { useViewer } from '../api/viewer.svelte';
  import Offers from '../widgets/offers/Offers.svelte';
  import CardView from '../widgets/panels/CardView.svelte';
  import PanelView from '../widgets/panels/PanelView.svelte';
  import Readouts from '../widgets/panels/Readouts.svelte';
  import LeadList from './LeadList.svelte';
  import WhatHappened from './WhatHappened.svelte';

  const { now }: { now: Now } = $props();
  const { view } = useViewer();

  const cards = $derived(now.status.cards.filter(({ kind }) => kind !== 'darkness'));
  const things = $derived(cards.filter((card) => view.isThing(card)));
  const jobs = $derived(cards.filter(({ kind }) => kind === 'job'));
  const afoot = $derived(cards.filter((card) => !things.includes(card) && !jobs.includes(card)));
  const standing = $derived(now.status.offers.filter(({ style }) => style === 'value'));
  const foremost = $derived(
    now.status.offers.filter(({ style, importance }) => style === 'button' && importance === 'main'),
  );
  const otherActs = $derived(
    now.status.offers.filter((offer) => !standing.includes(offer) && !foremost.includes(offer)),
  );
</script>

<section class="stack" aria-label="Now">
  {#if now.here}
    <h2>{now.place_name}</h2>
  {:else}
    <h2 class="unseen">Now</h2>
    <p class="aside">The GM has not yet put your group on a map.</p>
  {/if}
  <WhatHappened />
  <div class="small"><Readouts readouts={now.status.readouts} /></div>
  {#each afoot as card (card.id)}<CardView {card} loud />{/each}
  <Offers offers={foremost} />
  {#if jobs.length || standing.length}
    <section class="stack part" aria-label="Your part">
      {#each jobs as card (card.id)}<CardView {card} />{/each}
      <Offers offers={standing} />
    </section>
  {/if}
  {#if now.here}
    <section class="stack here" aria-label="Here">
      <h3 class="eyebrow">{now.here.title === now.place_name ? 'Here' : `Here · ${now.here.title}`}</h3>
      <PanelView panel={now.here} place />
    </section>
  {/if}
  {#each things as card (card.id)}<CardView {card} />{/each}
  <LeadList most={5} />
  {#if otherActs.length}
    <h3 class="eyebrow ruled">{now.group?.name ?? 'The group'}</h3>
    <Offers offers={otherActs} />
  {/if}
</section>

<style>
  h2 {
    margin-bottom: -0.25rem;
    font-size: 1.9rem;
    line-height: 1.05;
  }

  .here {
    --grow: 0;
  }

  /* A button with odds has a line to itself, with the odds beside it. */
  .here > :global(.buttons > .chancy:not(.refused)) {
    flex-basis: 100%;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: center;
  }

  .part {
    gap: 0.5rem;
    padding: 0.6rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
  }

  .part > :global(article) {
    padding-top: 0;
    border-top: 0;
  }
</style>
