<!-- @component A faction's row in the calendar: a bar for each step, and under them its turns and the steps done. -->
<script lang="ts">
  import Check from '~icons/lucide/check';
  import Die from '~icons/lucide/dice-5';

  import type { FactionOutlook } from '../../../api/types';
  import { factionColour } from '../../../map/hex/factionLook';
  import { along, barsOf, type DaysShown, type Deeds, deedsOf, whenOf } from './bars';
  import Marks from './Marks.svelte';

  interface Props {
    outlook: FactionOutlook;
    number: number;
    shown: DaysShown;
    columns: number;
    /** The latest day that any group has reached. */
    today: number;
    chosen: boolean;
    onchoose: () => void;
  }

  const { outlook, number, shown, columns, today, chosen, onchoose }: Props = $props();
  const { faction, next_turn } = $derived(outlook);

  const isShown = (day: number) => day >= shown.first && day < shown.first + shown.count;
  const percent = (share: number) => `${share * 100}%`;
  const at = (day: number) => percent(along(day, shown));

  function wordsFor({ day, marks, steps }: Deeds): string {
    const turn = marks === undefined ? [] : [`its turn makes ${marks || 'no'} ${marks > 1 ? 'marks' : 'mark'}`];
    return `Day ${day}: ${[...turn, ...steps.map((step) => `step ${step} is done`)].join(', ')}`;
  }
</script>

<tr class={{ chosen }} style:--faction={factionColour(number)}>
  <th scope="row">
    <button class="quiet name" aria-current={chosen} onclick={onchoose}>{faction.name}</button>
    {#if next_turn}<Marks {outlook} />{:else}<span class="badge">no steps left</span>{/if}
  </th>
  <td colspan={columns}>
    {#each { length: columns }, column (column)}<span class="line" style:left={percent(column / columns)}></span>{/each}
    {#if isShown(today)}<span class="today" style:left={at(today + 0.5)}></span>{/if}
    {#each barsOf(outlook, shown) as { step, number, left, right, ends } (number)}
      <div
        class={['bar', step.state, { ends }]}
        style:left={percent(left)}
        style:width={percent(right - left)}
        title="{step.text}: {whenOf(step)}"
      >
        <b>{number}. {step.text}</b>
        <span class="small">
          {#if step.state === 'applied'}<Check aria-hidden="true" />{/if}{whenOf(step)}
        </span>
      </div>
    {/each}
    {#each deedsOf(outlook).filter(({ day }) => isShown(day)) as deeds (deeds.day)}
      <span
        class="turn small"
        style:left={at(deeds.day)}
        role="img"
        aria-label={wordsFor(deeds)}
        title={wordsFor(deeds)}
      >
        {#if deeds.marks !== undefined}<Die />{deeds.marks ? `+${deeds.marks}` : '0'}{/if}
        {#each deeds.steps as step (step)}<span class="step">{step}</span>{/each}
      </span>
    {/each}
    {#if next_turn && isShown(next_turn.day)}
      {const words = $derived(`Next turn on day ${next_turn.day}`)}
      <span class="turn soft small" style:left={at(next_turn.day)} role="img" aria-label={words} title={words}>
        <Die />?
      </span>
    {/if}
  </td>
</tr>

<style>
  tr {
    border-block: 1px solid var(--line);
  }

  th {
    text-align: left;
  }

  .chosen th {
    box-shadow: inset 3px 0 var(--faction);
  }

  .name {
    justify-content: flex-start;
    width: 100%;
    overflow-wrap: anywhere;
    font: 600 1.15rem/1.1 var(--font-display);
    text-align: left;
  }

  .badge {
    margin-left: 0.6rem;
  }

  td {
    position: relative;
    height: 5.2rem;
    padding: 0;
    overflow: hidden;
    background: var(--paper);
  }

  td > * {
    position: absolute;
  }

  .line {
    inset-block: 0;
    border-left: 1px dotted var(--line-strong);
  }

  .today {
    inset-block: 0;
    border-left: 2px solid var(--accent-tint);
  }

  .bar {
    top: 0.45rem;
    height: 2.9rem;
    padding-top: 0.15rem;
    overflow: hidden;
    border-block: 2px solid var(--faction);
    background: var(--raised);
    line-height: 1.2;
  }

  .bar > * {
    display: block;
    margin-inline: 0.5rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .bar :global(svg) {
    margin-right: 0.2rem;
    vertical-align: -0.2em;
  }

  .ends {
    border-right: 2px solid var(--faction);
    border-radius: 0 1.1rem 1.1rem 0;
  }

  .coming,
  .stuck {
    border-style: dashed dashed dashed none;
    border-right-width: 0;
    background: var(--sheet);
  }

  .coming.ends {
    border-right-width: 2px;
  }

  .ignored b {
    text-decoration: line-through;
  }

  .proposed,
  .stuck {
    background: var(--warn-pale);
  }

  .turn {
    bottom: 0.25rem;
    display: flex;
    align-items: center;
    gap: 0.1rem;
    margin-left: 0.2rem;
    font-weight: 600;
  }

  .step {
    width: 1.2rem;
    margin-left: 0.15rem;
    border-radius: 50%;
    background: var(--faction);
    color: var(--sheet);
    line-height: 1.2rem;
    text-align: center;
  }
</style>
