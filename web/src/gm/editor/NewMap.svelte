<!-- @component A form that starts a blank map, which is then shown with its editor. -->
<script lang="ts">
  import Square from '~icons/lucide/grid-3x3';
  import Hexagon from '~icons/lucide/hexagon';
  import Zones from '~icons/lucide/waypoints';

  import type { MapInfo } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import { useWorkspace } from '../workspace.svelte';

  const viewer = useViewer();
  const workspace = useWorkspace();
  let name = $state('');

  async function start(kind: MapInfo['kind']): Promise<void> {
    workspace.awaitedMap = viewer.view.now?.behind?.maps.length ?? 0;
    const refusal = await viewer.act({ action: 'blank-map', args: { kind, name } });
    name = '';
    if (!refusal) return;
    workspace.awaitedMap = null;
    viewer.toastError(refusal.reason);
  }
</script>

<div class="stack" role="group" aria-label="Draw a new map">
  <input aria-label="The new map's name" placeholder="Its name, if you have one" maxlength="200" bind:value={name} />
  <div class="row">
    <button onclick={() => viewer.tap(() => start('hex'))}><Hexagon aria-hidden="true" />Hexes</button>
    <button onclick={() => viewer.tap(() => start('square'))}><Square aria-hidden="true" />Squares</button>
    <button onclick={() => viewer.tap(() => start('zone'))}><Zones aria-hidden="true" />Zones</button>
  </div>
</div>

<style>
  div {
    gap: 0.3rem;
  }

  button {
    flex: 1;
  }
</style>
