<!-- @component The controls on the map's corner: which map is shown, its grid and territory, Fog and Edit map. -->
<script lang="ts">
  import Brush from '~icons/lucide/brush';
  import Cloud from '~icons/lucide/cloud-fog';
  import Flag from '~icons/lucide/flag';
  import Hexagon from '~icons/lucide/hexagon';

  import type { MapInfo } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import { kindOf } from '../../map/kinds';
  import DrawerButton from '../DrawerButton.svelte';
  import { useWorkspace } from '../workspace.svelte';

  const { maps }: { maps: MapInfo[] } = $props();
  const viewer = useViewer();
  const workspace = useWorkspace();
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
  {#if viewer.view.map && kindOf(viewer.view.map).overland}
    <button title="Grid and numbers" aria-pressed={workspace.numbered} onclick={() => workspace.toggleNumbers()}>
      <Hexagon aria-hidden="true" />Grid
    </button>
  {/if}
  {#if viewer.view.now?.behind?.territories.length}
    <button
      aria-label="Territory"
      title="The factions’ territory"
      aria-pressed={workspace.showsTerritory}
      onclick={() => workspace.toggleTerritory()}
    >
      <Flag aria-hidden="true" />
    </button>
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
    max-width: min(28rem, 100% - var(--tap) - 30px);
    white-space: nowrap;
    border-radius: var(--radius);
    box-shadow: var(--shadow);
  }

  div > :global(button) {
    flex: none;
    padding-inline: 0.5rem;
  }

  select {
    border-color: var(--line);
  }
</style>
