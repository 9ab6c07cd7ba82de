<!-- @component Bands of hexes, each paler than the one inside it and numbered, and a dashed line round some. -->
<script lang="ts">
  import type { Reach } from '../../api/types';
  import type { HexBoard } from './board';
  import { pathThrough } from './svgPath';

  const NUMBERED_FROM_SCALE = 20;
  const MOST_NUMBERED = 600;

  const { board, scale, reach }: { board: HexBoard; scale: number; reach: Reach } = $props();

  const hexes = $derived(
    Object.entries(reach.costs).map(([label, band]) => ({ label, band: reach.bands.indexOf(band) })),
  );
  /** Each takes in those before it, so that the shade deepens towards the middle. */
  const bands = $derived(
    reach.bands.map((_, index) => {
      const labels = hexes.filter(({ band }) => band <= index).map(({ label }) => label);
      return { area: labels.map((label) => `${pathThrough(board.outline(label))}Z`).join(''), rim: rim(labels) };
    }),
  );
  const ring = $derived(rim(reach.ringed));
  const numbered = $derived(scale < NUMBERED_FROM_SCALE || hexes.length > MOST_NUMBERED ? [] : hexes);

  function rim(labels: string[]): string {
    return board.boundary(labels).map(pathThrough).join('');
  }
</script>

<svg class="shading" width="1" height="1" font-size={Math.min(15, Math.max(11, scale * 0.3))}>
  <g transform="scale({scale})">
    {#each bands as { area, rim }, index (index)}
      <path class="area" d={area} />
      <path class="rim" d={rim} stroke-width={2 / scale} />
    {/each}
    <path class="halo" d={ring} stroke-width={7 / scale} />
    <path class="ring" d={ring} stroke-width={3.5 / scale} />
  </g>
  {#each numbered as { label, band } (label)}
    {const at = $derived(board.centre(label))}
    {#if at}<text x={at.x * scale} y={(at.y - 0.42) * scale}>{band + 1}</text>{/if}
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    overflow: visible;
    fill: none;
    stroke-linecap: round;
  }

  .area {
    fill: var(--reach);
    fill-opacity: 0.12;
  }

  .rim {
    stroke: var(--reach);
  }

  .halo {
    stroke: var(--raised);
  }

  .ring {
    stroke: var(--good);
    stroke-dasharray: 0.3 0.2;
    stroke-dashoffset: 0.15;
    stroke-linecap: butt;
  }

  text {
    fill: var(--reach);
    stroke: var(--raised);
    stroke-width: 3;
    stroke-linejoin: round;
    font-family: var(--font-text);
    font-weight: 600;
    paint-order: stroke;
    text-anchor: middle;
  }
</style>
