<!-- @component The map at home, with a choice among the maps that have been brought there. -->
<script lang="ts">
  import type { Now, Option } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import MapTab from '../MapTab.svelte';

  const { now, maps }: { now: Now; maps: Option[] } = $props();
  const viewer = useViewer();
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
  <MapTab {now} alone={false} />
</div>

<style>
  .pooled {
    position: relative;
    height: 100%;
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
