<!-- @component Each faction's territory: a tint, a border of its own pattern, its name, and a flag at its seat. -->
<script lang="ts">
  import type { Marker, Territory } from '../../api/types';
  import { distance, type Point } from '../plane';
  import type { HexBoard } from './board';
  import { factionColour, factionDashes } from './factionLook';
  import { pathThrough } from './svgPath';

  /** About how far a name reaches to either side of its middle, and up and down, in pixels. */
  const NAME_REACH = { x: 65, y: 9 };
  /** How far under the centre of its hex a marker's name is written, in map units. */
  const MARKER_NAME_BELOW = 0.8;

  interface Props {
    board: HexBoard;
    scale: number;
    territories: Territory[];
    markers: Marker[];
  }

  const { board, scale, territories, markers }: Props = $props();

  const centresOf = (labels: string[]) => labels.flatMap((label) => board.centre(label) ?? []);
  const drawn = $derived(
    territories.map(({ number, hexes }) => ({
      number,
      area: hexes.map((label) => `${pathThrough(board.outline(label))}Z`).join(''),
      rim: board.boundary(hexes).map(pathThrough).join(''),
    })),
  );
  const taken = $derived(
    centresOf(markers.map(({ label }) => label)).flatMap((at) => [at, { x: at.x, y: at.y + MARKER_NAME_BELOW }]),
  );

  /** Where a name is clearest of markers and their names: the centre of one of the hexes near the seat. */
  function spotFor({ hexes, seat }: Territory): Point | undefined {
    const [home, ...others] = centresOf(seat ? [seat, ...hexes.filter((label) => label !== seat)] : hexes);
    if (!home) return undefined;
    const near = others
      .filter((each) => distance(each, home) < 4)
      .sort((a, b) => distance(a, home) - distance(b, home));
    const clashes = (at: Point) =>
      taken.filter(
        ({ x, y }) => Math.abs(x - at.x) * scale < 2 * NAME_REACH.x && Math.abs(y - at.y) * scale < 2 * NAME_REACH.y,
      ).length;
    const spots = seat ? [{ x: home.x, y: home.y - 0.85 }, ...near] : [home, ...near];
    return spots.reduce((best, each) => (clashes(each) < clashes(best) ? each : best));
  }
</script>

<svg width="1" height="1" font-size={Math.min(19, Math.max(13, scale * 0.45))}>
  {#each drawn as { number, area, rim } (number)}
    <g transform="scale({scale})" style:color={factionColour(number)}>
      <path class="area" d={area} />
      <path class="rim" d={rim} stroke-width={3 / scale} stroke-dasharray={factionDashes(number)} />
    </g>
  {/each}
  {#each territories as territory (territory.number)}
    {const seat = $derived(territory.seat && board.centre(territory.seat))}
    {const at = $derived(spotFor(territory))}
    <g style:color={factionColour(territory.number)}>
      {#if seat}
        <path class="flag" d="M0 9V-9L13 -4L0 1" transform="translate({(seat.x + 0.4) * scale} {seat.y * scale})" />
      {/if}
      {#if at}<text x={at.x * scale} y={at.y * scale}>{territory.name}</text>{/if}
    </g>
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

  .flag {
    fill: currentcolor;
    stroke: currentcolor;
    stroke-width: 2;
    stroke-linejoin: round;
  }

  text {
    fill: currentcolor;
    stroke: var(--raised);
    stroke-width: 4;
    stroke-linejoin: round;
    font-family: var(--font-display);
    font-weight: 600;
    dominant-baseline: middle;
    paint-order: stroke;
    text-anchor: middle;
  }
</style>
