<!-- @component Each faction's territory: a tint, a border of its own pattern, and its name over its seat. -->
<script lang="ts">
  import type { Territory } from '../../api/types';
  import { distance, type Point } from '../plane';
  import type { HexBoard } from './board';
  import { factionColour, factionDashes } from './factionLook';
  import { pathThrough } from './svgPath';

  const { board, scale, territories }: { board: HexBoard; scale: number; territories: Territory[] } = $props();

  const drawn = $derived(
    territories.map((territory) => ({
      ...territory,
      area: territory.hexes.map((label) => `${pathThrough(board.outline(label))}Z`).join(''),
      rim: board.boundary(territory.hexes).map(pathThrough).join(''),
      at: territory.seat ? board.centre(territory.seat) : middleOf(territory.hexes),
    })),
  );

  /** The centre of the hex that is nearest to the middle of them all. */
  function middleOf(labels: string[]): Point | undefined {
    const centres = labels.flatMap((label) => board.centre(label) ?? []);
    const mean = (axis: 'x' | 'y') => centres.reduce((sum, each) => sum + each[axis], 0) / centres.length;
    const middle = { x: mean('x'), y: mean('y') };
    return centres.sort((a, b) => distance(a, middle) - distance(b, middle))[0];
  }
</script>

<svg width="1" height="1" font-size={Math.min(19, Math.max(13, scale * 0.45))}>
  {#each drawn as { number, area, rim } (number)}
    <g transform="scale({scale})" style:color={factionColour(number)}>
      <path class="area" d={area} />
      <path class="rim" d={rim} stroke-width={3 / scale} stroke-dasharray={factionDashes(number)} />
    </g>
  {/each}
  {#each drawn as { number, name, seat, at } (number)}
    {#if at}
      <text x={at.x * scale} y={(at.y - 0.75) * scale} style:color={factionColour(number)}>{seat ? '⚑ ' : ''}{name}</text>
    {/if}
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
    fill: currentcolor;
    fill-opacity: 0.13;
  }

  .rim {
    stroke: currentcolor;
  }

  text {
    fill: currentcolor;
    stroke: var(--raised);
    stroke-width: 4;
    stroke-linejoin: round;
    font-family: var(--font-display);
    font-weight: 600;
    paint-order: stroke;
    text-anchor: middle;
  }
</style>
