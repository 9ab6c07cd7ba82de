<!-- @component A line that names all that waits for the GM. A tap on a name brings that thing into sight on Run. -->
<script lang="ts">
  import type { Card, Now, Wait } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Icon from '../../widgets/controls/Icon.svelte';
  import { useWorkspace } from '../workspace.svelte';
  import { waitingCards } from './waitingCards';

  const { now }: { now: Now } = $props();
  const viewer = useViewer();
  const workspace = useWorkspace();
  const onRun = $derived(workspace.tab === 'Run');
  const stopped = $derived(now.behind?.stopped ?? []);
  /** On Run the questions are in sight already, and so is a card that is alone. */
  const waits = $derived(onRun ? [] : now.waiting);
  const cards = $derived(onRun && waitingCards(now).length === 1 ? [] : waitingCards(now));

  const asked = (wait: Wait) => wait.questions[0]?.prompt ?? wait.answered[0] ?? wait.title;

  function show(card?: Card): void {
    workspace.tab = 'Run';
    viewer.sought = card?.id ?? null;
  }

  function turnTo(group: string): void {
    workspace.tab = 'Run';
    viewer.switchTo({ group });
  }
</script>

{#if waits.length || cards.length || stopped.length}
  <nav class={['small', { across: !onRun }]} aria-label="For you" aria-live="polite">
    {#if !onRun}<span class="eyebrow">Waiting for you</span>{/if}
    {#each waits as wait (wait.id)}
      <button onclick={() => show()}><Icon name="stop" /><span>{asked(wait)}</span></button>
    {/each}
    {#each cards as card (card.id)}
      <button aria-label="Show: {card.title}" onclick={() => show(card)}>
        <Icon name={card.icon} /><span>{card.title}</span>
      </button>
    {/each}
    {#each stopped as { id, name, by }, index (index)}
      <button onclick={() => turnTo(id)}><Icon name={by.icon} /><span>{name}: {by.text || by.label}</span></button>
    {/each}
  </nav>
{/if}

<style>
  nav {
    display: flex;
    flex: none;
    align-items: center;
    background: var(--accent);
    color: var(--on-accent);
  }

  .across {
    justify-content: flex-end;
    gap: 0.25rem;
    padding-inline: 1rem 0.5rem;
  }

  .eyebrow {
    flex: none;
    margin-right: 0.5rem;
    color: inherit;
  }

  button {
    flex: 1 1 0;
    max-width: max-content;
    border-color: transparent;
    background: none;
    color: inherit;
    font-weight: 600;
    outline-color: var(--on-accent);
    outline-offset: -4px;
  }

  button span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
