<!-- @component The map at home, with a choice among the maps that have been brought there. -->
<script lang="ts">
  import CalendarPlus from '~icons/lucide/calendar-plus';

  import type { Now, Option } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import { fillDraft, NEW_EXPEDITION } from '../../club/draft.svelte';
  import { typedFrom } from '../../club/plans';
  import MapTab from '../MapTab.svelte';

  /** `onplan` is called once the picked place is the goal in the board's form. */
  const { now, maps, onplan }: { now: Now; maps: Option[]; onplan: () => void } = $props();
  const viewer = useViewer();
  const isOverland = $derived(viewer.view.map?.kind === 'hex');

  function plan(): void {
    const [map, label] = [viewer.view.map?.id, viewer.selected];
    if (!map || !label) return;
    fillDraft(viewer, NEW_EXPEDITION, typedFrom(), { goal: { place: { map, label } } });
    onplan();
  }
</script>

<div class="pooled">
  {#if maps.length > 1}
    <select
      aria-label="Which map"
      value={viewer.view.map?.id}
      onchange={({ currentTarget }) => viewer.goTo({ map: currentTarget.value, label: '' })}
    >
      {#each maps as { value, label } (value)}<option {value}>{label}</option>{/each}
    </select>
  {/if}
  <MapTab {now} alone={false}>
    {#if isOverland && viewer.role === 'player'}
      <button onclick={plan}><CalendarPlus aria-hidden="true" />Post an expedition here</button>
    {/if}
  </MapTab>
</div>

<style>
  .pooled {
    position: relative;
    height: 100%;
  }

  button {
    align-self: flex-start;
  }

  /* It lies on the map, between Exits and the zoom buttons. */
  select {
    position: absolute;
    z-index: 2;
    top: 10px;
    left: 6.25rem;
    max-width: calc(100% - 10.25rem);
    border-color: var(--line);
    box-shadow: var(--shadow);
  }
</style>
