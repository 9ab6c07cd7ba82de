<!-- @component All that waits for the GM, at the foot of the column beside the map: cards, then questions. -->
<script lang="ts">
  import type { Now } from '../../api/types';
  import CardView from '../../widgets/panels/CardView.svelte';
  import QuestionQueue from '../../widgets/questions/QuestionQueue.svelte';
  import { useWorkspace } from '../workspace.svelte';
  import RequestPreview from './RequestPreview.svelte';
  import WaitingBar from './WaitingBar.svelte';
  import { waitingCards } from './waitingCards';

  /** It is `low` while the GM is at work in the column above it. */
  const { now, low }: { now: Now; low: boolean } = $props();
  const workspace = useWorkspace();
  const cards = $derived(waitingCards(now));

  let afoot = $state<HTMLElement>();
  let seen: string[] = [];
  $effect(() => {
    const arrived = cards.findIndex(({ id }) => !seen.includes(id));
    const article = afoot?.querySelectorAll<HTMLElement>(':scope > article')[arrived];
    if (afoot && article) afoot.scrollTop = article.offsetTop;
    seen = cards.map(({ id }) => id);
  });
</script>

<div class={['tray', { low }]}>
  {#if workspace.tab === 'Run'}<WaitingBar {now} />{/if}
  {#if cards.length}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (It may hold nothing else that takes the keys that scroll.) -->
    <section class="afoot scroll" aria-label="Afoot" tabindex="0" bind:this={afoot}>
      <h2 class="unseen">Afoot</h2>
      {#each cards as card (card.id)}<CardView {card} />{/each}
    </section>
  {/if}
  <QuestionQueue waiting={now.waiting} onchange={(offer) => (workspace.drawer = { kind: 'request', offer })}>
    {#snippet details({ offer, in_truth }, { group })}
      {#if offer}<RequestPreview {offer} inTruth={in_truth} {group} />{/if}
    {/snippet}
  </QuestionQueue>
</div>

<style>
  .tray {
    display: flex;
    flex: none;
    flex-direction: column;
    max-height: 84%;
    box-shadow: var(--shadow);
  }

  .low {
    max-height: 50%;
  }

  .tray > :global([aria-label='Waiting']) {
    flex: 0 1 auto;
  }

  /* The cards give way to the questions, down to a heading and a row of buttons. */
  .afoot {
    flex: 0 1000 auto;
    min-height: 5.5rem;
    border-top: 3px solid var(--accent);
    background: var(--accent-pale);
  }

  .afoot > :global(article) {
    padding: 0.6rem 1rem 0;
  }

  .afoot > :global(article > :last-child) {
    margin-bottom: 0.6rem;
  }

  /* However long a card is, its buttons stay in sight. */
  .afoot > :global(article > .buttons) {
    position: sticky;
    bottom: 0;
    margin: -0.35rem 0 0;
    padding: 0.35rem 0 0.6rem;
    background: var(--accent-pale);
  }
</style>
