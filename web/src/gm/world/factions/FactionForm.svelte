<!-- @component The page on which a faction is made or edited: sentences with blanks, beside the map. Key it by `id`. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Dice from '~icons/lucide/dices';
  import Plus from '~icons/lucide/plus';

  import { fetchLive } from '../../../api/fetched.svelte';
  import type { FactionOutlook } from '../../../api/types';
  import { useViewer } from '../../../api/viewer.svelte';
  import { focusOnOpen } from '../../../widgets/controls/focusOnOpen';
  import Warning from '../../../widgets/controls/Warning.svelte';
  import Basics from './Basics.svelte';
  import { FactionDraft, provideFactionDraft } from './draft.svelte';
  import FormMap from './FormMap.svelte';
  import StepForm from './StepForm.svelte';

  interface Props {
    /** Blank for a new faction. */
    id: string;
    outlooks: FactionOutlook[];
    /** Is told how many other factions there were. */
    onsaved: (othersCount: number) => void;
    oncancel: () => void;
  }

  const { id, outlooks, onsaved, oncancel }: Props = $props();
  const viewer = useViewer();
  const saved = $derived(outlooks.find(({ faction }) => faction.id === id));
  const draft = provideFactionDraft(untrack(() => new FactionDraft(viewer, saved?.faction)));
  const fetched = fetchLive(viewer, 'factions/choices', () => ({}));

  const { steps } = $derived(draft.faction);
  const { maps } = $derived(draft);
  const others = $derived(outlooks.filter((each) => each !== saved).map(({ faction }) => faction));
  const states = $derived(saved?.steps.map(({ state }) => state) ?? []);
  /** How many steps have all their marks. Those that wait for a ruling can be edited, but keep their places. */
  const done = $derived(states.filter((state) => state !== 'coming' && state !== 'stuck').length);

  function save(event: SubmitEvent): void {
    event.preventDefault();
    void viewer.tap(async () => {
      await draft.settled();
      const othersCount = others.length;
      const refusal = await viewer.act({
        action: 'keep-faction',
        args: { faction: draft.toSave(saved?.faction, others) },
      });
      draft.problem = refusal?.reason ?? '';
      if (!refusal) onsaved(othersCount);
    });
  }

  const raise = (index: number) => steps.splice(index - 1, 0, ...steps.splice(index, 1));
</script>

<div class={['page', { mapped: maps.length }]} data-unfinished={draft.changed ? '' : undefined}>
  {#if fetched.value}
    {const choices = $derived(fetched.value)}
    <form class="sentences" aria-label={id ? 'Edit the faction' : 'New faction'} onsubmit={save} {@attach focusOnOpen}>
      <div class="stack scroll">
        <Basics {choices} {others} />
        {#if steps.length}
          <div class="spread">
            <h3>Its steps</h3>
            <div class="row">
              {#if draft.replaced}<button type="button" onclick={() => draft.takeBack()}>Bring mine back</button>{/if}
              {#if done < choices.most_steps}
                <button type="button" onclick={() => draft.another(done)}><Dice aria-hidden="true" />Another</button>
              {/if}
            </div>
          </div>
          <ol class="stack" style:--gap="0.5rem">
            {#each steps as step, index (step)}
              <StepForm
                bind:step={() => step, (to) => (steps[index] = to)}
                number={index + 1}
                settled={index < done && states[index] !== 'proposed'}
                {choices}
                onraise={index > done ? () => raise(index) : undefined}
                onremove={index >= done && steps.length > choices.fewest_steps
                  ? () => steps.splice(index, 1)
                  : undefined}
              />
            {/each}
          </ol>
          {#if steps.length < choices.most_steps}
            <div>
              <button type="button" class="editing" onclick={() => steps.push({ text: '', effects: [] })}>
                <Plus aria-hidden="true" />Add a step
              </button>
            </div>
          {/if}
        {:else}
          <p class="aside">
            Type what it wants, and steps are offered. Name a place in the goal, and the last step happens there.
          </p>
        {/if}
      </div>
      <div class="finish stack">
        {#if draft.problem}<Warning urgent text={draft.problem} />{/if}
        <div class="row">
          <button class="primary" aria-disabled={viewer.busy}>{id ? 'Save' : 'Set it going'}</button>
          <button type="button" onclick={oncancel}>Cancel</button>
        </div>
      </div>
    </form>
    {#if maps.length}<FormMap {maps} number={saved ? outlooks.indexOf(saved) : outlooks.length} />{/if}
  {:else if fetched.problem}
    <Warning text={fetched.problem} />
  {/if}
</div>

<style>
  .page {
    --blank: var(--sunk-tint);
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 46rem);
    justify-content: center;
  }

  .mapped {
    grid-template-columns: minmax(0, 46rem) minmax(22rem, 1fr);
  }

  form {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  .scroll {
    padding: 1rem 1.5rem;
    line-height: 1.75;
  }

  .finish {
    padding: 0.5rem 1.5rem;
    border-top: 1px solid var(--line);
  }

  /* A thumb needs the lines further apart. */
  @media (any-pointer: coarse) {
    .scroll {
      --blank-padding: 0.65rem;
      line-height: var(--tap);
    }
  }

  @media (max-width: 860px) {
    .page {
      display: block;
      overflow-y: auto;
    }

    .scroll {
      padding-inline: 0.75rem;
      overflow: visible;
    }

    .page > :global(section) {
      height: 22rem;
    }
  }
</style>
