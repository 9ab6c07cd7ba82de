<!-- @component The Run tab: the map, with the group to its left, a place or a drawer to its right, and a dock below. -->
<script lang="ts">
  import type { GmOnly, Now } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import type { Point } from '../../map/plane';
  import LiveMap from '../../widgets/liveMap/LiveMap.svelte';
  import WaitingTray from '../waiting/WaitingTray.svelte';
  import { useWorkspace } from '../workspace.svelte';
  import { arrange } from './arrangement';
  import Dock from './Dock.svelte';
  import DrawerView from './DrawerView.svelte';
  import FirstSteps from './FirstSteps.svelte';
  import LogStrip from './LogStrip.svelte';
  import MapTools from './MapTools.svelte';
  import Party from './Party.svelte';
  import SidePanel from './SidePanel.svelte';
  import StatusBar from './StatusBar.svelte';

  const { now, behind }: { now: Now; behind: GmOnly } = $props();
  const viewer = useViewer();
  const workspace = useWorkspace();
  const drawer = $derived(workspace.drawer);
  const offers = $derived(arrange(now, behind));

  function pick(label: string): void {
    workspace.drawer = null;
    viewer.selected = label;
  }

  async function move(at: string, { x, y }: Point): Promise<void> {
    const refusal = await viewer.act({ action: 'edit-zone', args: { map: viewer.view.map?.id, at, x, y } });
    if (refusal) viewer.toastError(refusal.reason);
  }

  $effect(() => {
    const map = workspace.awaitedMap === null ? undefined : behind.maps[workspace.awaitedMap];
    if (!map) return;
    workspace.awaitedMap = null;
    viewer.switchTo({ group: now.group?.id, map: map.id });
    workspace.drawer = { kind: 'editor' };
    workspace.tab = 'Run';
  });
</script>

<div class={['run', { roomy: drawer?.kind === 'camp' || drawer?.kind === 'amend' }]}>
  <div class="left"><Party {now} offers={offers.group} recruiting={offers.recruiting} /></div>
  <div class="middle">
    <StatusBar {now} {behind} />
    <div class="land">
      {#if viewer.view.map}
        <LiveMap
          mode="gm"
          onpick={pick}
          onmove={move}
          pen={workspace.pen}
          numbered={workspace.numbered}
          showsTerritory={workspace.showsTerritory}
        />
        <MapTools maps={behind.maps} />
      {:else}
        <FirstSteps />
      {/if}
    </div>
    <LogStrip />
  </div>
  <div class="right">
    {#key drawer ?? viewer.selected}
      <div class="scroll stack">
        {#if drawer}<DrawerView opened={drawer} {now} {behind} />{:else}<SidePanel {now} docked={offers.leading} />{/if}
      </div>
    {/key}
    <WaitingTray {now} low={drawer !== null || viewer.selected !== null || viewer.showsEditing} />
  </div>
  <div class="dock"><Dock {now} {offers} /></div>
</div>

<style>
  .run {
    --beside: clamp(21rem, 26vw, 26rem);
    display: grid;
    grid-template: minmax(0, 1fr) auto / clamp(15rem, 19vw, 18rem) minmax(0, 1fr) var(--beside);
    height: 100%;
  }

  .dock {
    grid-column: 1 / -1;
  }

  .roomy {
    --beside: clamp(25rem, 36vw, 36rem);
  }

  .left,
  .middle,
  .right {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }

  .middle {
    border: solid var(--line);
    border-width: 0 1px;
  }

  .scroll,
  .land {
    flex: 1;
    min-height: 0;
  }

  .land {
    position: relative;
    background: var(--paper);
  }

  .right > .scroll {
    --foot: 1.25rem;
    padding: 0.85rem 1rem var(--foot);
  }

  .right :global(.scroll) {
    scroll-padding-bottom: 3.5rem;
  }

  /* However long a form is, the button that sends it stays in sight. */
  .right :global(form > .finish) {
    position: sticky;
    z-index: 1;
    bottom: calc(-1 * var(--foot, 0rem));
    margin: -0.3rem 0;
    padding: 0.3rem 0;
    background: var(--sheet);
  }

  .right :global(.open-form .finish) {
    background: var(--raised);
  }

  @media (max-width: 1000px) {
    .run {
      grid-template: minmax(0, 1.15fr) minmax(0, 1fr) auto / minmax(0, 1fr) minmax(0, 1.4fr);
    }

    .middle {
      grid-area: 1 / 1 / 2 / 3;
      border-width: 0 0 1px;
    }

    .left {
      border-right: 1px solid var(--line);
    }
  }

  /* On a phone the columns follow one another, and the page scrolls under the dock. */
  @media (max-width: 600px) {
    .run {
      display: flex;
      flex-direction: column;
      overflow: hidden auto;
      scroll-padding-bottom: 7rem;
    }

    .right :global(.scroll),
    .left :global(.scroll) {
      overscroll-behavior: auto;
    }

    .land {
      z-index: 0;
      flex: none;
      height: 18rem;
    }

    /* What waits for the GM comes straight after the map. */
    .right {
      flex-direction: column-reverse;
    }

    .right > .scroll {
      flex: none;
      overflow: visible;
    }

    .run > div {
      flex: none;
    }

    .left {
      order: 1;
      border: solid var(--line);
      border-width: 1px 0 0;
    }

    .right :global(form > .finish) {
      position: static;
    }

    .dock {
      position: sticky;
      z-index: 1;
      bottom: 0;
      order: 2;
      overflow-x: auto;
    }
  }
</style>
