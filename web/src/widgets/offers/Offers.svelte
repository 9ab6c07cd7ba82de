<!-- @component A list of offers, the acts that the server says can be done: forms, then values, then buttons. -->
<script lang="ts">
  import Down from '~icons/lucide/chevron-down';
  import Up from '~icons/lucide/chevron-up';

  import type { Offer } from '../../api/types';
  import { focusOnOpen } from '../controls/focusOnOpen';
  import { hasForm, withStableIds } from '../fields/edits';
  import OfferButton from './OfferButton.svelte';
  import OfferForm from './OfferForm.svelte';
  import OfferValue from './OfferValue.svelte';

  interface Props {
    offers: Offer[];
    /** Whether the rarer of many buttons wait behind More. */
    foldsRare?: boolean;
    /** Whether the buttons are plain lines of a list, as suits a narrow column. */
    listed?: boolean;
  }

  const { offers, foldsRare = false, listed = false }: Props = $props();
  const all = $derived(withStableIds(offers));
  const styled = (style: Offer['style']) => all.filter(({ offer }) => offer.style === style);

  let opened = $state<string | null>(null);
  let more = $state(false);

  const MANY = 5;
  const FOREMOST = 3;
  const isRare = (offer: Offer, index: number) =>
    index >= FOREMOST && (hasForm(offer) || offer.icon === 'remove' || offer.icon === 'hide');
  const buttons = $derived(styled('button'));
  const crowded = $derived(foldsRare && buttons.length > MANY);
  const rare = $derived(
    buttons.filter(({ offer }, index) => offer.importance === 'folded' || (crowded && isRare(offer, index))),
  );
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
  {#each shown as { id, offer } (id)}
    <OfferButton {offer} open={opened === id} onopen={() => (opened = opened === id ? null : id)} />
  {/each}
{/snippet}

{#if buttons.length}
  <div class={['row', 'buttons', { listed }]}>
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

  .listed {
    display: grid;
    gap: 0;
    margin-inline: -0.45rem;

    :global(.offer > button) {
      justify-content: flex-start;
      text-align: left;
    }

    :global(.offer > button:not(:hover, [aria-expanded='true'])) {
      border-color: transparent;
      background: none;
    }

    :global(.offer > :not(button)) {
      margin-inline: 0.6rem 0.45rem;
    }
  }

  .open-form {
    padding: 0.7rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    scroll-margin: 0.75rem;
  }
</style>
