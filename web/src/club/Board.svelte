<!-- @component The board: the expeditions to come, the form that posts one, and those that are past. -->
<script lang="ts">
  import Plus from '~icons/lucide/plus';

  import { useViewer } from '../api/viewer.svelte';
  import Warning from '../widgets/controls/Warning.svelte';
  import CalendarButton from './CalendarButton.svelte';
  import { Draft, NEW_EXPEDITION } from './draft.svelte';
  import ExpeditionCard from './ExpeditionCard.svelte';
  import ExpeditionForm from './ExpeditionForm.svelte';
  import { fetchPosted } from './fetchPosted.svelte';
  import Pages from './Pages.svelte';
  import { type TypedPlan, typedFrom } from './plans';

  /** `onformed` is called once a GM has formed an expedition's group. */
  const { onformed }: { onformed?: () => void } = $props();
  const viewer = useViewer();
  const draft = new Draft<TypedPlan>(viewer, NEW_EXPEDITION);
  let page = $state(0);
  const board = fetchPosted(viewer, 'board', () => ({ page }));
</script>

<section class="stack" aria-label="The board">
  {#if board.problem}<Warning text={board.problem} />{/if}
  {#if draft.typed}
    <ExpeditionForm bind:typed={draft.typed} onclose={() => draft.drop()} />
  {:else}
    <div class="row">
      <button disabled={viewer.role === 'onlooker'} onclick={() => draft.start(typedFrom())}>
        <Plus aria-hidden="true" />Post an expedition
      </button>
      {#if board.value?.coming.length}<CalendarButton label="All dates" />{/if}
    </div>
  {/if}
  {#if board.value}
    <div class="cards">
      {#each board.value.coming as expedition (expedition.id)}
        <ExpeditionCard {expedition} {onformed} />
      {:else}
        {#if !draft.typed}<p class="aside">Nothing is planned. Name a goal and a date, and see who comes.</p>{/if}
      {/each}
    </div>
    {#if board.value.past.length}
      <section class="stack" aria-label="Past expeditions">
        <p class="eyebrow ruled">Past expeditions</p>
        <div class="cards">
          {#each board.value.past as expedition (expedition.id)}<ExpeditionCard {expedition} {onformed} past />{/each}
        </div>
        <Pages bind:page pages={board.value.pages} />
      </section>
    {/if}
  {/if}
</section>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 24rem), 1fr));
    align-items: start;
    gap: 1rem;
  }
</style>
