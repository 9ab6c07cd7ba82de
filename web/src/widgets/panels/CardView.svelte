<!-- @component A card for one thing: its read-aloud text, the GM's secret text, its readouts and its offers. -->
<script lang="ts">
  import Hidden from '~icons/lucide/eye-off';

  import type { Card } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Icon from '../controls/Icon.svelte';
  import { spotlightIfSought } from '../controls/spotlight';
  import ShowTextButton from '../handouts/ShowTextButton.svelte';
  import NoteView from '../notes/NoteView.svelte';
  import Offers from '../offers/Offers.svelte';
  import Readouts from './Readouts.svelte';

  interface Props {
    card: Card;
    loud?: boolean;
    /** Whether the card is one line until it is opened. */
    folded?: boolean;
    /** Whether it is in a place on the GM's screen, where a button puts its text on the players' screens. */
    showable?: boolean;
  }

  const { card, loud = false, folded = false, showable = false }: Props = $props();
  const viewer = useViewer();
  /** A place's words can be long, so its main buttons come before them. */
  const leading = $derived(showable ? card.offers.filter(({ importance }) => importance === 'main') : []);
</script>

{#snippet head()}
  <span class="head">
    <Icon name={card.icon} />
    <h3>{card.title}</h3>
    {#if card.badge}<span class="badge">{card.badge}</span>{/if}
  </span>
{/snippet}

{#snippet body()}
  <Offers offers={leading} />
  {#if card.text_note}<div class="aloud">
      {#if showable}<ShowTextButton text={card.text} />{/if}<NoteView note={card.text_note} />
    </div>{/if}
  {#if card.secret_note}
    <div class="secret">
      <div class="eyebrow"><Hidden aria-hidden="true" /> GM only</div>
      <NoteView note={card.secret_note} />
    </div>
  {/if}
  <Readouts readouts={card.readouts} />
  <Offers offers={card.offers.filter((offer) => !leading.includes(offer))} />
{/snippet}

<article class={['stack', { loud, folded }]} aria-label={card.title} {@attach spotlightIfSought(viewer, card.id)}>
  {#if folded}
    <details>
      <summary>{@render head()}</summary>
      <div class="stack">{@render body()}</div>
    </details>
  {:else}
    {@render head()}
    {@render body()}
  {/if}
</article>

<style>
  article {
    --grow: 0;
    --line-gap: 0.35em;
    gap: 0.5rem;
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }

  .loud {
    padding: 0.7rem;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--accent-pale);
  }

  .head {
    display: flex;
    flex: 0 1 auto;
    align-items: center;
    gap: 0.5rem;
    font-size: 1.3rem;
  }

  h3 {
    flex: 1;
    min-width: 0;
  }

  .folded {
    margin-bottom: -0.75rem;
    padding: 0;
  }

  .folded .head {
    flex: 1;
    font-size: 1rem;
  }

  .folded h3 {
    font: inherit;
  }

  .folded .stack {
    gap: 0.5rem;
    padding-bottom: 0.6rem;
  }

  .aloud {
    --stress: normal;
    font: italic 1.08rem/1.3 var(--font-display);
    font-variant-numeric: lining-nums;
  }

  .secret {
    padding: 0.4rem 0.6rem;
    border: 1px dashed var(--secret);
    border-radius: var(--radius);
    background: var(--secret-pale);
  }

  .eyebrow {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    color: var(--secret);
  }
</style>
