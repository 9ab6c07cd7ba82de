<!-- @component Picking an expedition's goal on the map that is known at home, or from the leads heard there. -->
<script lang="ts">
  import { Fetched } from '../api/fetched.svelte';
  import type { Goal, GoalPick } from '../api/types';
  import { byKey } from '../api/view.svelte';
  import { useViewer } from '../api/viewer.svelte';
  import Warning from '../widgets/controls/Warning.svelte';

  /** The goal is `kept` until another is `picked`. */
  let { picked = $bindable(), kept }: { picked: GoalPick | null; kept: Goal | null } = $props();
  const viewer = useViewer();
  const loading = import('../map/MapView.svelte');
  const choices = new Fetched(() => () => viewer.ask('board/goals', {}));
  const worded = new Fetched(() => {
    const pick = $state.snapshot(picked);
    return pick && (() => viewer.ask('board/goal', pick));
  });

  const goal = $derived(picked ? worded.value?.goal : kept);
  const chunks = $derived(byKey(choices.value?.chunks ?? []));
  const tile = (level: number, x: number, y: number) => viewer.ask('tile', { level, x, y, at_home: true });
</script>

<div class="field" role="group" aria-label="Goal">
  <div class="spread">
    <p aria-live="polite">
      Goal
      {#if goal}<b>{goal.words}</b>
      {:else if choices.value?.map}<span class="soft small">Tap the map, if you have one in mind.</span>
      {:else if choices.value}<span class="soft small">
          is picked on the map at home, once there is one and you are there.
        </span>{/if}
    </p>
    {#if goal}<button type="button" class="quiet" onclick={() => (picked = {})}>Clear</button>{/if}
  </div>
  {#if choices.problem || worded.problem}<Warning text={choices.problem || worded.problem} />{/if}
  {#if choices.value?.map}
    {const { markers, home } = $derived(choices.value)}
    {const map = $derived(choices.value.map)}
    <!-- No token is active, so the first view is of all that is known. -->
    <div class="map">
      {#await loading then { default: MapView }}
        <MapView
          {map}
          {chunks}
          {markers}
          {tile}
          tokens={home ? [{ id: 'home', label: home, name: 'Home', active: false }] : []}
          selected={goal?.place?.map === map.id ? goal.place.label : null}
          mode="player"
          onpick={(label) => (picked = { place: { map: map.id, label } })}
        />
      {:catch}<p role="alert">The map could not be loaded.</p>{/await}
    </div>
  {/if}
  {#if choices.value?.leads.length}
    <select
      aria-label="Follow a lead"
      value={picked?.lead ?? ''}
      onchange={({ currentTarget }) => (picked = { lead: currentTarget.value || null })}
    >
      <option value="">Or follow a lead…</option>
      {#each choices.value.leads as { value, label } (value)}<option {value}>{label}</option>{/each}
    </select>
  {/if}
</div>

<style>
  .spread {
    min-height: var(--tap);
    margin-block: -0.4rem -0.2rem;
  }

  .spread button {
    flex: none;
  }

  .map {
    height: 17rem;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
  }
</style>
