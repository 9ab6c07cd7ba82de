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
  <div class="land"><MapTab {now} alone={false} /></div>
</div>

<style>
  .pooled {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  select {
    border-width: 0 0 1px;
    border-color: var(--line);
    border-radius: 0;
    padding-left: 1rem;
    font: 600 1.1rem var(--font-display);
    outline-offset: -3px;
  }

  .land {
    flex: 1;
    min-height: 0;
  }
</style>
