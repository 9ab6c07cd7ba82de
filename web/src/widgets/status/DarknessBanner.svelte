<!-- @component A black band across a screen while the group is in the dark, with the button that brings light. -->
<script lang="ts">
  import { useViewer } from '../../api/viewer.svelte';
  import Icon from '../controls/Icon.svelte';
  import OfferButton from '../offers/OfferButton.svelte';

  const { view } = useViewer();
  const card = $derived(view.now?.status.cards.find(({ kind }) => kind === 'darkness'));
</script>

{#if card}
  <div class="darkness" role="alert" aria-label={card.title}>
    <p><Icon name={card.icon} /><b>{card.title}</b> <span>{card.badge}</span></p>
    {#each card.offers as offer (offer.title)}<OfferButton {offer} />{/each}
  </div>
{/if}

<style>
  /* It is the same in both themes, so it gives the widgets inside it colours of its own. */
  .darkness {
    --accent: #ffc24d;
    --on-accent: #1a1204;
    --warn: #ffc24d;
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.25em 1.25em;
    padding: 0.4em 1em;
    border: solid var(--accent);
    border-width: 2px 0;
    background: #000;
    color: #fff6e0;
  }

  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.6em;
  }

  b {
    font: 600 1.7em/1.1 var(--font-display);
    letter-spacing: 0.04em;
  }

  p > :global(svg) {
    color: var(--accent);
    font-size: 1.4em;
  }

  .darkness :global(button.primary) {
    padding-inline: 1em;
  }

  /* On a phone it keeps to one row, so as to leave room for the map. */
  @media (max-width: 480px) {
    .darkness {
      justify-content: space-between;
      column-gap: 0.5em;
    }

    span {
      display: none;
    }
  }
</style>
