<!-- @component A list of offers, the acts that the server says can be done: forms, then values, then buttons. -->
<script lang="ts">
  import Down from '~icons/lucide/chevron-down';
  import Up from '~icons/lucide/chevron-up';

  import type { Offer } from '../../api/types';
  import { focusOnOpen } from '../controls/focusOnOpen';
  import { withStableIds } from '../fields/edits';
  import { byImportance } from './importance';
  import OfferButton from './OfferButton.svelte';
  import OfferForm from './OfferForm.svelte';
  import OfferValue from './OfferValue.svelte';

  /** With `unfolded`, no button waits behind More. */
  const { offers, unfolded = false }: { offers: Offer[]; unfolded?: boolean } = $props();
  const all = $derived(withStableIds(byImportance(offers)));
  const styled = (style: Offer['style']) => all.filter(({ offer }) => offer.style === style);

  let opened = $state<string | null>(null);
  let more = $state(false);

  const buttons = $derived(styled('button'));
  const rare = $derived(buttons.filter(({ offer }) => offer.importance === 'folded' && !unfolded));

  /** A reason that neighbours share is given once, under the last of them. */
  const isExplainedBy = (later: typeof all, { refusal }: Offer) =>
    later.some(({ offer }) => offer.refusal?.reason === refusal?.reason);
</script>

{#each styled('open') as { id, offer } (id)}<div class="open-form"><OfferForm {offer} /></div>{/each}

{#if styled('value').length}
  <div class="stack values">
    {#each styled('value') as { id, offer } (id)}
      {#if offer.fields[0]}<OfferValue {offer} field={offer.fields[0]} />{/if}
    {/each}
  </div>
{/if}

{#snippet row(shown: typeof all)}
  {#each shown as { id, offer }, index (id)}
    {const terse = $derived(isExplainedBy(shown.slice(index + 1), offer))}
    <OfferButton {offer} {terse} open={opened === id} onopen={() => (opened = opened === id ? null : id)} />
  {/each}
{/snippet}

{#if buttons.length}
  <div class="row buttons">
    {@render row(buttons.filter((each) => !rare.includes(each)))}
    {#if rare.length}
      <button type="button" class="more" aria-expanded={more} onclick={() => (more = !more)}>
        More {#if more}<Up />{:else}<Down />{/if}
      </button>
      {#if more}{@render row(rare)}{/if}
    {/if}
  </div>
  {#each all.filter(({ id }) => id === opened) as { id, offer } (id)}
    <div class="open-form" {@attach focusOnOpen}><OfferForm {offer} onclose={() => (opened = null)} /></div>
  {/each}
{/if}

<style>
  .values {
    gap: 0.35rem;
  }

  .buttons {
    gap: 0.3rem;
    font-size: 0.94em;
  }

  .buttons > :global(*) {
    flex-grow: var(--grow, 1);
  }

  .buttons > .more {
    flex-grow: 0;
  }

  .open-form {
    padding: 0.7rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    scroll-margin: 0.75rem;
  }
</style>
