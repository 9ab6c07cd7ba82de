<!--
  @component
  The cards for what is going on or within reach, one at a time, so that any act is two taps from the map.
-->
<script lang="ts">
  import type { Now } from '../api/types';
  import { useViewer } from '../api/viewer.svelte';
  import Icon from '../widgets/controls/Icon.svelte';
  import Offers from '../widgets/offers/Offers.svelte';
  import CardView from '../widgets/panels/CardView.svelte';

  const { now }: { now: Now } = $props();
  const { view } = useViewer();

  const afoot = $derived(now.status.cards.filter((card) => !view.isThing(card) && card.kind !== 'darkness'));
  const things = $derived([...(now.here?.cards ?? []), ...now.status.cards].filter((card) => view.isThing(card)));
  const cards = $derived([
    ...afoot,
    ...things.filter(({ offers }) => offers.length),
    ...things.filter(({ offers, text }) => text && !offers.length),
  ]);

  /** A pick lasts until something new is afoot, such as a find. A null `id` picks the character's own acts. */
  let picked = $state.raw<{ id: string | null; during: string }>();
  const during = $derived(afoot.map(({ title }) => title).join());
  const wanted = $derived(picked?.during === during ? picked.id : undefined);
  const shown = $derived(wanted === null ? undefined : (cards.find(({ id }) => id === wanted) ?? cards[0]));
</script>

<section class="stack" aria-label="At hand">
  <h2 class={cards.length ? 'unseen' : 'eyebrow'}>At hand</h2>
  {#if cards.length}
    <div class="row small" role="group" aria-label="Within reach">
      {#each cards as { id, icon, title } (id)}
        <button aria-pressed={id === shown?.id} onclick={() => (picked = { id, during })}>
          <Icon name={icon} /><span>{title}</span>
        </button>
      {/each}
      <button aria-pressed={!shown} onclick={() => (picked = { id: null, during })}>
        <Icon name="search" />Around me
      </button>
    </div>
  {/if}
  {#if shown}
    {#key shown.id}<CardView card={shown} />{/key}
  {:else}
    <Offers offers={now.status.offers} />
  {/if}
</section>

<style>
  section {
    gap: 0.5rem;
  }

  section > :global(article) {
    padding-top: 0;
    border-top: 0;
  }

  /* The sheet is short, so a card's buttons come before its numbers. */
  section :global(article > .readouts) {
    order: 1;
  }

  /* They stay in sight under a long text, too. */
  section :global(article > .buttons) {
    position: sticky;
    bottom: -0.7rem;
    background: var(--sheet);
    box-shadow: 0 0.3rem var(--sheet);
  }

  .row {
    gap: 0.25rem;
  }

  button {
    max-width: 10rem;
    padding-inline: 0.55rem;
    border-radius: 2rem;
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
