<!-- @component A map of any kind, filling its parent. It is told what to show and reports taps and strokes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { MapInfo, SquareMapInfo } from '../api/types';
  import type { FetchTile } from './canvas/pictureTiles';
  import { HexBoard } from './hex/board';
  import HexOverlay from './hex/HexOverlay.svelte';
  import MapFrame from './MapFrame.svelte';
  import type { MapProps } from './props';
  import { SquareBoard } from './square/board';
  import { Backdrop, TiledPicture, type WholePicture } from './square/paint/picture';
  import SquareOverlay from './square/SquareOverlay.svelte';
  import { ZoneBoard } from './zone/board.svelte';
  import ZoneOverlay from './zone/ZoneOverlay.svelte';

  interface Props extends MapProps {
    map: MapInfo;
    /** Degrees clockwise, for a TV that lies on the table. */
    turn?: 0 | 90 | 180 | 270;
    /** Fetches the picture of a square map that is `pictured`, or of hexes that have a `patch`. */
    tile?: FetchTile;
    /** A square map's whole picture, in place of tiles. */
    backdrop?: WholePicture;
    /** What lies over the map. */
    children?: Snippet;
  }

  let { map, turn = 0, tile, backdrop, children, ...shown }: Props = $props();

  let frame = $state<{ focus: (label: string) => void }>();
  let width = $state(0);
  let height = $state(0);

  const degrees = $derived(shown.mode === 'screen' ? turn : 0);
  const sideways = $derived(degrees % 180 !== 0);
  /** A map that is sent again, as after a lost connection, keeps its place and zoom. */
  const identity = $derived(JSON.stringify([{ ...map, name: '' }, shown.mode, backdrop]));

  function pictureOf({ pictured }: SquareMapInfo): Backdrop | TiledPicture | null {
    if (backdrop) return new Backdrop(backdrop);
    return pictured && tile ? new TiledPicture(tile) : null;
  }

  /** Bring a place to the middle. */
  export function focus(label: string): void {
    frame?.focus(label);
  }
</script>

<div class="map-view" bind:clientWidth={width} bind:clientHeight={height}>
  <div
    class="turntable"
    style:width={sideways ? `${height}px` : null}
    style:height={sideways ? `${width}px` : null}
    style:transform={degrees ? `rotate(${degrees}deg)` : null}
    style:left={sideways ? `${(width - height) / 2}px` : null}
    style:top={sideways ? `${(height - width) / 2}px` : null}
  >
    {#key identity}
      {#if map.kind === 'hex'}
        <MapFrame
          bind:this={frame}
          name={map.name}
          board={new HexBoard({ ...map.grid }, tile)}
          Overlay={HexOverlay}
          {...shown}
        />
      {:else if map.kind === 'square'}
        <MapFrame
          bind:this={frame}
          name={map.name}
          board={new SquareBoard(map.dark, pictureOf(map))}
          Overlay={SquareOverlay}
          {...shown}
        />
      {:else}
        <MapFrame bind:this={frame} name={map.name} board={new ZoneBoard()} Overlay={ZoneOverlay} {...shown} />
      {/if}
    {/key}
  </div>
  {@render children?.()}
</div>

<style>
  .map-view {
    position: relative;
    width: 100%;
    height: 100%;
    overflow: hidden;
    isolation: isolate;
  }

  .turntable {
    position: absolute;
    inset: 0;
  }
</style>
