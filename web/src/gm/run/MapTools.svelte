<!-- @component The controls on the map's corner: which map is shown, Fog and Edit map. -->
<script lang="ts">
  import Brush from '~icons/lucide/brush';
  import Cloud from '~icons/lucide/cloud-fog';

  import type { MapInfo } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import DrawerButton from '../DrawerButton.svelte';

  const { maps }: { maps: MapInfo[] } = $props();
  const viewer = useViewer();
</script>

<div class="small">
  {#if maps.length > 1}
    <select
      aria-label="Map"
      value={viewer.view.map?.id}
      onchange={(event) => viewer.switchTo({ group: viewer.view.now?.group?.id, map: event.currentTarget.value })}
    >
      {#each maps as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  {/if}
  <DrawerButton drawer={{ kind: 'fog' }}><Cloud aria-hidden="true" />Fog</DrawerButton>
  <DrawerButton drawer={{ kind: 'editor' }}><Brush aria-hidden="true" />Edit map</DrawerButton>
</div>

<style>
  div {
    position: absolute;
    top: 10px;
    left: 10px;
    display: flex;
    gap: 0.3rem;
    max-width: min(24rem, 100% - var(--tap) - 30px);
    white-space: nowrap;
    border-radius: var(--radius);
    box-shadow: var(--shadow);
  }

  div > :global(button) {
    flex: none;
  }

  select {
    border-color: var(--line);
  }
</style>
