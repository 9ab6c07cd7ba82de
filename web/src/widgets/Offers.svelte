<!-- @component What can be done: open offers, then values, then buttons, of which one at a time shows its form. -->
<script lang="ts">
  import type { Offer } from '../api/types';
  import { identified } from './filling';
  import OfferButton from './OfferButton.svelte';
  import OfferForm from './OfferForm.svelte';
  import OfferValue from './OfferValue.svelte';
  import { reveal } from './reveal';

  const { offers }: { offers: Offer[] } = $props();
  const all = $derived(identified(offers));
  const styled = (style: Offer['style']) => all.filter(({ offer }) => offer.style === style);

  let opened = $state<string | null>(null);
</script>

{#each styled('open') as { id, offer } (id)}<div class="slip"><OfferForm {offer} /></div>{/each}

{#if styled('value').length}
  <div class="stack values">
    {#each styled('value') as { id, offer } (id)}
      {#if offer.fields[0]}<OfferValue {offer} field={offer.fields[0]} />{/if}
    {/each}
  </div>
{/if}

{#if styled('button').length}
  <div class="row buttons">
    {#each styled('button') as { id, offer } (id)}
      <OfferButton {offer} open={opened === id} onopen={() => (opened = opened === id ? null : id)} />
    {/each}
  </div>
  {#each all.filter(({ id }) => id === opened) as { id, offer } (id)}
    <div class="slip" {@attach reveal}><OfferForm {offer} onclose={() => (opened = null)} /></div>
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

  .slip {
    padding: 0.7rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    scroll-margin: 0.75rem;
  }
</style>
