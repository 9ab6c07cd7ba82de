<!-- @component A thing: what may be read aloud, apart from what is the GM's, and what can be done with it. -->
<script lang="ts">
  import Hidden from '~icons/lucide/eye-off';

  import type { Card } from '../api/types';
  import Icon from './Icon.svelte';
  import Offers from './Offers.svelte';
  import Readouts from './Readouts.svelte';

  const { card, loud = false }: { card: Card; loud?: boolean } = $props();
</script>

<article class={['stack', { loud }]} aria-label={card.title}>
  <header>
    <Icon name={card.icon} />
    <h3>{card.title}</h3>
    {#if card.badge}<span class="badge">{card.badge}</span>{/if}
  </header>
  {#if card.text}<p class="aloud">{card.text}</p>{/if}
  {#if card.secret}
    <div class="secret">
      <p class="eyebrow"><Hidden aria-hidden="true" /> GM only</p>
      <p>{card.secret}</p>
    </div>
  {/if}
  <Readouts readouts={card.readouts} />
  <Offers offers={card.offers} />
</article>

<style>
  article {
    --grow: 0;
    gap: 0.5rem;
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }

  .loud {
    padding: 0.7rem;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--accent-wash);
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    font-size: 1.3rem;
  }

  h3 {
    flex: 1;
    min-width: 0;
  }

  p {
    white-space: pre-line;
  }

  .aloud {
    font: italic 1.08rem/1.3 var(--font-display);
    font-variant-numeric: lining-nums;
  }

  .secret {
    padding: 0.4rem 0.6rem;
    border: 1px dashed var(--secret);
    border-radius: var(--radius);
    background: var(--secret-wash);
  }

  .eyebrow {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    color: var(--secret);
  }
</style>
