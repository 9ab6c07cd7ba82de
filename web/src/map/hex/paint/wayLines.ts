/**
 * The lines that ways take through a hex, on the true grid. Each meets its side squarely, at a point that both hexes
 * can work out alone, so it runs on smoothly whether or not the next hex is shown.
 */

import type { HexGrid, Way } from '../../../api/types';
import { type Random, seededRandom } from '../../canvas/random';
import type { Line } from '../../canvas/strokes';
import { between, heading, offsetLine, perpendicular, plus, type Point, sampled } from '../../plane';
import { towards } from '../grid';
import { type Land, perPlot, type Plot } from '../land';

export interface Stretch {
  line: Line;
  /** Whether the line starts from no width, as at a spring. */
  tapers: boolean;
}

export interface WayLine extends Stretch {
  kind: Way['kind'];
}

/** Where a way crosses a side, and the direction into the hex. */
interface Gate {
  at: Point;
  inward: Point;
}

const STEPS = 16;
const WINDING = { river: 0.13, canyon: 0.07, road: 0.025, path: 0.06 };

export const flows = (kind: Way['kind']): boolean => kind === 'river' || kind === 'canyon';

export const wayLinesOf = perPlot((grid, plot): WayLine[] => {
  const ways = waysOf(plot);
  const tracks = ways.filter((way) => !flows(way.kind));
  const roads = tracks.filter((way) => way.kind === 'road');
  const paths = tracks.filter((way) => way.kind === 'path' && !roads.some((road) => road.side === way.side));
  return [
    ...streams(
      grid,
      plot,
      ways.filter((way) => way.kind === 'canyon'),
    ),
    ...streams(
      grid,
      plot,
      ways.filter((way) => way.kind === 'river'),
    ),
    ...junction(grid, plot, [...roads, ...paths]),
  ];
});

/** Where a way leads to a hex that is not shown, it runs on a little, to fade with the land instead of ending. */
export function runOffsOf(land: Land, plot: Plot): WayLine[] {
  return waysOf(plot)
    .filter((way) => !land.neighbourOf(plot, way.side))
    .map((way) => {
      const { at, inward } = gateOf(land.grid, plot, way);
      return { kind: way.kind, line: sampled(5, (along) => plus(at, inward, -0.5 * along)), tapers: false };
    });
}

const waysOf = ({ hex }: Plot): Way[] => hex.ways.filter((way) => way.kind !== 'river' || hex.look !== 'water');

/** Every arm bends into the one that leaves, so that they merge as water does. */
function streams(grid: HexGrid, plot: Plot, ways: Way[]): WayLine[] {
  const mouth = ways.find((way) => way.outflow) ?? ways[0];
  if (!mouth) return [];
  const { kind } = mouth;
  const random = seededRandom(plot.hex.label + 'stream');
  const out = gateOf(grid, plot, mouth);
  if (ways.length === 1) {
    const spring = {
      ...out,
      at: plus(plot.centre, out.inward, 0.15),
      inward: towards(grid, { x: 0, y: 0 }, mouth.side + random(-1, 1), 1),
    };
    return [{ kind, line: wound(curve(spring, out, 0.35), kind, random), tapers: true }];
  }
  const arms = ways.filter((way) => way !== mouth).map((way) => gateOf(grid, plot, way));
  return arms.map((arm) => ({
    kind,
    line: wound(curve(arm, out, 0.58), kind, random, arms.length > 1 ? 0.6 : 1),
    tapers: false,
  }));
}

/** The straightest pair of the best kind runs through, and the other arms join it half way. */
function junction(grid: HexGrid, plot: Plot, ways: Way[]): WayLine[] {
  const [first, ...others] = ways;
  if (!first) return [];
  const random = seededRandom(plot.hex.label + 'junction');
  const worth = (way: Way) => (way.kind === first.kind ? 3 : 0) - Math.abs(3 - Math.abs(way.side - first.side));
  const [second, ...branches] = others.sort((a, b) => worth(b) - worth(a));
  const start = gateOf(grid, plot, first);
  const toward = (from: Gate, at: Point) => curve(from, { ...from, at, inward: heading(at, from.at) }, 0.28);
  if (!second) return [{ kind: first.kind, line: toward(start, plot.centre), tapers: false }];
  const through = wound(curve(start, gateOf(grid, plot, second), plot.markerCount ? 0.85 : 0.58), first.kind, random);
  const fork = through[STEPS / 2] ?? plot.centre;
  const halves = [
    { kind: first.kind, line: through.slice(0, STEPS / 2 + 1) },
    { kind: second.kind, line: through.slice(STEPS / 2) },
  ];
  return [
    ...(first.kind === second.kind ? [{ kind: first.kind, line: through }] : halves),
    ...branches.map((way) => ({
      kind: way.kind,
      line: wound(toward(gateOf(grid, plot, way), fork), way.kind, random),
    })),
  ].map((wayLine) => ({ ...wayLine, tapers: false }));
}

/** A road that shares a side with a stream keeps to one bank. */
function gateOf(grid: HexGrid, { hex, centre }: Plot, { kind, side }: Way): Gate {
  const middle = towards(grid, centre, side);
  const inward = heading(middle, centre);
  const shared = !flows(kind) && hex.ways.some((way) => way.side === side && flows(way.kind));
  const bank = side < 3 ? 0.3 : -0.3;
  return { inward, at: plus(middle, perpendicular(inward), shared ? bank : 0) };
}

function curve(from: Gate, to: Gate, pull: number): Line {
  const a = from.at;
  const b = plus(from.at, from.inward, pull);
  const c = plus(to.at, to.inward, pull);
  const d = to.at;
  return sampled(STEPS, (t) => {
    const middle = between(b, c, t);
    return between(between(between(a, b, t), middle, t), between(middle, between(c, d, t), t), t);
  });
}

/** Winding dies away at the start and by `until` of the way along, so that lines still meet. */
function wound(line: Line, kind: Way['kind'], random: Random, until = 1): Line {
  const phase = random(0, 2 * Math.PI);
  const bends = random(5, 9);
  const freedom = (along: number) => until * Math.sin(Math.min(1, along / until) * Math.PI) ** 2;
  return offsetLine(line, (along) => WINDING[kind] * freedom(along) * Math.sin(along * bends + phase));
}
