<!-- @component One faction beside the calendar: what it wants, what it has done, and what comes if nobody interferes. -->
<script lang="ts">
  import Pencil from '~icons/lucide/pencil';

  import type { FactionOutlook, StepOutlook } from '../../../api/types';
  import { useViewer } from '../../../api/viewer.svelte';
  import { spotlightIfSought } from '../../../widgets/controls/spotlight';
  import { useWorkspace } from '../../workspace.svelte';
  import { whenOf } from './bars';

  const { outlook, onedit }: { outlook: FactionOutlook; onedit: () => void } = $props();
  const viewer = useViewer();
  const workspace = useWorkspace();

  const { faction, turns, next_turn, steps } = $derived(outlook);
  const isAhead = ({ state }: StepOutlook) => state === 'coming' || state === 'stuck';
  const done = $derived(steps.filter((step) => !isAhead(step)));
  const ahead = $derived(steps.filter(isAhead));

  /** On a narrow screen it lies under the calendar. */
  const bringIntoView = (title: HTMLElement) => title.parentElement?.scrollIntoView({ block: 'nearest' });

  function showSeat(): void {
    workspace.open(null);
    if (faction.seat) viewer.goTo(faction.seat);
  }

  const remove = () =>
    viewer.tap(async () => {
      const refusal = await viewer.act({ action: 'remove-faction', args: { faction: faction.id } });
      if (refusal) viewer.toastError(refusal.reason);
    });
</script>

<div class="spread" {@attach bringIntoView} {@attach spotlightIfSought(viewer, faction.id)}>
  <h2>{faction.name}</h2>
  <button class="editing" onclick={onedit}><Pencil aria-hidden="true" />Edit</button>
</div>
<p class="aside">Its goal: {faction.goal}</p>
{#if done.length}
  <h3 class="eyebrow ruled">So far</h3>
  <ol aria-label="So far">
    {#each done as step, index (index)}<li><b>{step.text}</b> <span class="soft small">{whenOf(step)}</span></li>{/each}
  </ol>
{/if}
{#if ahead.length}
  <h3 class="eyebrow ruled">If nobody interferes</h3>
  <ol aria-label="If nobody interferes" start={done.length + 1}>
    {#each ahead as { text, on, earliest, latest, effects }, index (index)}
      <li>
        <b>{text}</b>
        {#if on && earliest && latest}
          <span class="small">{on.date}</span>
          {#if earliest.day < latest.day}<span class="soft small">
              Likely from day {earliest.day} to day {latest.day}
            </span>{/if}
        {:else}
          <span class="never small">Never, as things stand</span>
        {/if}
        {#if effects.length}
          <details class="small">
            <summary>What it will do</summary>
            {#each effects as effect, number (number)}<p>{effect}</p>{/each}
          </details>
        {/if}
      </li>
    {/each}
  </ol>
  {#if ahead[0]?.on}<p class="soft small">A range is right at least 4 times in 5.</p>{/if}
{/if}
<h3 class="eyebrow ruled">Its turns</h3>
<p class="small">
  It has taken {turns.length || 'no'}
  {turns.length === 1 ? 'turn' : 'turns'}.
  {#if next_turn}
    At dawn on day {next_turn.day} it rolls {outlook.roll}. {outlook.results} A step takes {outlook.marks_per_step} marks.
  {/if}
</p>
<div class="row">
  {#if faction.seat}<button onclick={showSeat}>Show on the map</button>{/if}
  <button class="editing" aria-disabled={viewer.busy} onclick={remove}>Remove</button>
</div>

<style>
  h2 {
    min-width: 0;
  }

  ol {
    padding-left: 1.3rem;
    list-style: decimal;
  }

  li + li {
    margin-top: 0.5rem;
  }

  li span {
    display: block;
  }

  details p {
    margin-bottom: 0.3rem;
  }

  .never {
    color: var(--warn);
    font-weight: 600;
  }
</style>
