<!-- @component One roll as it lands: its dice, then their sum, then the outcome. It takes the size of the text around it. -->
<script lang="ts">
  import Check from '~icons/lucide/check';
  import Hidden from '~icons/lucide/eye-off';
  import Half from '~icons/lucide/contrast';
  import Cross from '~icons/lucide/x';

  import type { RollResult } from '../../api/types';
  import DieFace from './DieFace.svelte';

  const { roll }: { roll: RollResult } = $props();

  const MOST_DICE = 10;
  const FEW_DICE = 2;
  const SIGNS = { good: Check, mixed: Half, bad: Cross, plain: null };

  const { words, tone } = $derived(roll.verdict);
  const Sign = $derived(SIGNS[tone]);
  const unshown = $derived(roll.dice.length - MOST_DICE);
</script>

<article aria-label={roll.title} class={tone}>
  <div class={['dice', { many: roll.dice.length > FEW_DICE }]}>
    {#each roll.dice.slice(0, MOST_DICE) as die, order (order)}<DieFace {die} {order} />{/each}
    {#if unshown > 0}<span class="soft">and {unshown} more</span>{/if}
  </div>
  <div>
    <p class="what">
      {#if roll.who}<b>{roll.who}</b>{/if}
      {roll.title}
    </p>
    {#if roll.total === null}
      <p class="sum soft"><Hidden aria-hidden="true" />Only the GM sees it</p>
    {:else}
      <p class="sum">
        <span class="soft">
          {#if roll.bonus}
            {roll.total - roll.bonus} {roll.bonus > 0 ? '+' : '−'} {Math.abs(roll.bonus)} =
          {:else}
            {roll.notation} =
          {/if}
        </span>
        <b class="total">{roll.total}</b>
      </p>
    {/if}
    {#if words}<p class="verdict">
        {#if Sign}<Sign aria-hidden="true" />{/if}<span>{words}</span>
      </p>{/if}
  </div>
</article>

<style>
  article {
    --die: 4em;
    --tone: var(--ink);
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    column-gap: 0.9em;
    text-align: left;
  }

  .good {
    --tone: var(--good);
  }

  .mixed {
    --tone: var(--warn);
  }

  .bad {
    --tone: var(--accent);
  }

  .dice {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 0.2em;
    max-width: 8.4em;
  }

  .many {
    --die: 1.9em;
  }

  .what {
    font-size: 0.9em;
  }

  .what b {
    margin-right: 0.2em;
    font: 600 1.2em/1 var(--font-display);
  }

  .sum,
  .verdict {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }

  .sum {
    flex-wrap: wrap;
  }

  .total {
    font: 600 2em/1 var(--font-display);
    font-variant-numeric: lining-nums;
  }

  .verdict {
    color: var(--tone);
    font: 600 1.25em/1.15 var(--font-display);
    font-variant-numeric: lining-nums;
  }

  .verdict span::first-letter {
    text-transform: uppercase;
  }

  @media (prefers-reduced-motion: no-preference) {
    .sum {
      animation: appear 0.25s 0.65s backwards;
    }

    .verdict {
      animation: appear 0.25s 0.95s backwards;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
      transform: translateY(0.3em);
    }
  }
</style>
