<!-- @component What the draft is like in play: a day over each kind of ground, and one day played out. -->
<script lang="ts">
  import Dice from '~icons/lucide/dices';

  import { Fetched } from '../../../api/fetched.svelte';
  import { useViewer } from '../../../api/viewer.svelte';
  import Warning from '../../../widgets/controls/Warning.svelte';
  import { useDraft } from './draft.svelte';

  const PAUSE_MS = 250;

  const viewer = useViewer();
  const draft = useDraft();

  let ground = $state('forest');
  let seed = $state(0);
  /** The newest draft that has no contradictions, once the typing has paused. */
  let playable = $state<string | null>(null);
  $effect(() => {
    const page = draft.page;
    if (!page || page.faults.length || draft.busy) return;
    const timer = setTimeout(() => (playable = page.draft), PAUSE_MS);
    return () => clearTimeout(timer);
  });

  const fetched = new Fetched(() => {
    const asked = playable && { draft: playable, ground, seed };
    return asked ? () => viewer.ask('procedure/tryout', asked) : null;
  });
  const isStale = $derived(fetched.pending || playable !== draft.page?.draft);
</script>

{#if fetched.problem}<Warning text={fetched.problem} />{/if}
{#if fetched.value}
  <div class="stack" aria-busy={isStale}>
    <table aria-label="A day on foot">
      <thead>
        <tr>
          <th scope="col" class="heading">A day</th>
          <th scope="col">Hexes</th>
          <th scope="col">Encounter</th>
          <th scope="col">Lost</th>
        </tr>
      </thead>
      <tbody>
        {#each fetched.value.days as day (day.ground)}
          <tr>
            <th scope="row">{day.ground}</th>
            <td>{day.hexes}</td>
            <td>{day.encounter}</td>
            <td>{day.lost}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="soft small">For a day and its night, on foot, with usual stats and no time lost.</p>
    <div class="spread">
      <h3>Sample day</h3>
      <select aria-label="Ground for the sample day" bind:value={ground}>
        {#each fetched.value.days as day (day.ground)}<option>{day.ground}</option>{/each}
      </select>
      <button class="square" aria-label="Roll another day" title="Roll another day" onclick={() => seed++}>
        <Dice aria-hidden="true" />
      </button>
    </div>
    <ol class="small" aria-label="A sample day">
      {#each fetched.value.sample as { time, text, is_roll }, index (index)}
        <li><span class="soft">{time}</span><span class={{ soft: is_roll }}>{text}</span></li>
      {/each}
    </ol>
  </div>
{/if}

<style>
  .stack {
    gap: 0.5rem;
  }

  [aria-busy='true'] {
    filter: grayscale(1);
    opacity: 0.85;
    transition: opacity 0.2s 0.4s;
  }

  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0.12rem 0 0.12rem 0.4rem;
    font-weight: 400;
    text-align: right;
    vertical-align: baseline;
  }

  th:first-child {
    padding-left: 0;
    text-align: left;
  }

  thead th {
    color: var(--ink-soft);
    font-size: 0.8rem;
  }

  thead .heading {
    color: var(--ink);
    font: 600 1.15rem var(--font-display);
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  .spread {
    gap: 0.3rem;
    margin-top: 0.4rem;
  }

  h3 {
    flex: 1 0 auto;
  }

  li {
    display: grid;
    grid-template-columns: 2.6rem minmax(0, 1fr);
    padding: 0.1rem 0;
  }
</style>
