<!-- @component One expedition: its plan and sign-ups and, once it has set out, its recap and reports. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Flag from '~icons/lucide/flag';
  import Pencil from '~icons/lucide/pencil';

  import type { ExpeditionView } from '../api/types';
  import { useViewer } from '../api/viewer.svelte';
  import NoteLink from '../widgets/notes/NoteLink.svelte';
  import NoteView from '../widgets/notes/NoteView.svelte';
  import Aftermath from './Aftermath.svelte';
  import CalendarButton from './CalendarButton.svelte';
  import { Draft } from './draft.svelte';
  import ExpeditionForm from './ExpeditionForm.svelte';
  import ExpeditionHeading from './ExpeditionHeading.svelte';
  import { type TypedPlan, typedFrom } from './plans';
  import SignUps from './SignUps.svelte';

  interface Props {
    expedition: ExpeditionView;
    past?: boolean;
    onformed?: () => void;
  }

  const { expedition, past = false, onformed }: Props = $props();
  const viewer = useViewer();
  const draft = new Draft<TypedPlan>(
    viewer,
    untrack(() => expedition.id),
  );
  const { id, goal, note, stage, going, forming } = $derived(expedition);
  const hasSetOut = $derived(stage === 'out' || stage === 'home');
  const seated = $derived(going.map(({ name }) => name).join(', '));

  const toggleCancelled = () => viewer.tap(() => viewer.command('board/cancel', { id, cancelled: stage === 'open' }));

  function form(attempt: number): Promise<void> {
    return viewer.tap(async () => {
      if (await viewer.command('board/form', { id, attempt })) onformed?.();
    });
  }
</script>

{#if draft.typed}
  <ExpeditionForm bind:typed={draft.typed} {expedition} onclose={() => draft.drop()} />
{:else}
  <article class="stack" aria-label={expedition.title}>
    <ExpeditionHeading {expedition} {past} />
    {#if goal}
      <p class="goal">
        <Flag role="img" aria-label="Goal" />
        {#if goal.place && (viewer.role === 'gm' || goal.place.map === viewer.view.map?.id)}
          <NoteLink link={{ type: 'ToPlace', place: goal.place }} text={goal.words} />
        {:else}<span>{goal.words}</span>{/if}
      </p>
    {/if}
    {#if note}<NoteView {note} />{/if}
    {#if hasSetOut}
      <p><span class="soft">Set out:</span> {seated}</p>
      <Aftermath {expedition} />
    {:else}
      {#if stage === 'open' && (!past || forming)}<SignUps {expedition} />{/if}
      {#if forming?.names.length}
        {const { names, attempt } = $derived(forming)}
        <button class={{ primary: !past }} aria-disabled={viewer.busy} onclick={() => form(attempt)}>
          Form the group{names.join(', ') === seated ? '' : ` of ${names.join(', ')}`}
        </button>
      {/if}
      {#if !past || expedition.can_edit}
        <footer class="row small">
          <CalendarButton {id} label="Calendar" />
          {#if expedition.can_edit && viewer.role !== 'onlooker'}
            <button class="quiet" onclick={() => draft.start(typedFrom(expedition))}>
              <Pencil aria-hidden="true" />Edit
            </button>
            <button class="quiet last" aria-disabled={viewer.busy} onclick={toggleCancelled}>
              {stage === 'open' ? 'Cancel it' : 'Put it on again'}
            </button>
          {/if}
        </footer>
      {/if}
    {/if}
  </article>
{/if}

<style>
  article {
    --gap: 0.6rem;
    padding: 0.85rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
  }

  .goal {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.5rem;
    font: italic 1.1rem/1.25 var(--font-display);
    font-variant-numeric: lining-nums;
    overflow-wrap: anywhere;
  }

  footer {
    gap: 0;
    margin: 0 -0.85rem -0.85rem;
    padding: 0.1rem 0.2rem;
    border-top: 1px solid var(--line);
  }

  .last {
    margin-left: auto;
  }
</style>
