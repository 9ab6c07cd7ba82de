/** The rock behind walls: tufts of parallel strokes that interlock. The floor is painted over those that fall on it. */

import type { Tile } from '../../board';
import { css, mix } from '../../canvas/palette';
import { seededRandom } from '../../canvas/random';
import { type Line, stroke } from '../../canvas/strokes';
import { between, distance, grown, heading, perpendicular, plus, type Point } from '../../plane';
import { boundsOf, distanceToSegment, fractionAlong, keyOf, type Segment } from '../grid';
import { DETAIL_FROM_SCALE } from './floor';

const TUFTS_PER_SQUARE = 3;
/** The tufts repeat after this many. */
const PERIOD = 24;
const DEPTH = 0.4;
const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);

const wrap = (n: number): number => ((n % PERIOD) + PERIOD) % PERIOD;
const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;

function jitter(x: number, y: number): Point {
  const random = seededRandom(`tuft ${wrap(x)} ${wrap(y)}`);
  return { x: random(-0.32, 0.32), y: random(-0.32, 0.32) };
}

/** A tuft's strokes, in tufts from its place in the lattice. Each ends where another tuft's middle is nearer. */
function tuftAt(x: number, y: number): Line[] {
  const middle = jitter(x, y);
  const others = AROUND.map((step) => plus(step, jitter(x + step.x, y + step.y)));
  const angle = x * 1.1 + y * 2 + seededRandom(`slant ${x} ${y}`)(-0.4, 0.4);
  const slant = { x: Math.cos(angle), y: Math.sin(angle) };
  return [-0.54, -0.27, 0, 0.27, 0.54].flatMap((offset) => {
    const start = plus(middle, perpendicular(slant), offset);
    let [back, forth] = [-1, 1];
    for (const other of others) {
      const out = heading(middle, other);
      const reach = (dot(plus(between(middle, other), start, -1), out) - 0.03) / dot(slant, out);
      if (dot(slant, out) > 0) forth = Math.min(forth, reach);
      else back = Math.max(back, reach);
    }
    return forth - back > 0.15 ? [[plus(start, slant, back), plus(start, slant, forth)]] : [];
  });
}

const tufts = new Map<number, Line[]>();

function strokesAt({ x, y }: Point): Line[] {
  const key = keyOf(wrap(x), wrap(y));
  const tuft = tufts.get(key) ?? tuftAt(wrap(x), wrap(y));
  tufts.set(key, tuft);
  return tuft.map((line) =>
    line.map((end) => ({ x: (x + end.x) / TUFTS_PER_SQUARE, y: (y + end.y) / TUFTS_PER_SQUARE })),
  );
}

/** Hatching rounds a corner, but stops square at a loose end, beyond which there may be floor not yet seen. */
function tuftsBeside(walls: readonly Segment[]): Point[] {
  const ends = new Map<string, number>();
  for (const { x, y } of walls.flatMap(({ from, to }) => [from, to]))
    ends.set(`${x} ${y}`, (ends.get(`${x} ${y}`) ?? 0) + 1);
  const loose = ({ x, y }: Point) => ends.get(`${x} ${y}`) === 1;
  const found = new Map<number, Point>();
  for (const wall of walls) {
    const { left, top, right, bottom } = grown(boundsOf(wall), DEPTH);
    const spare = 0.5 / TUFTS_PER_SQUARE / distance(wall.from, wall.to);
    const first = loose(wall.from) ? spare : -Infinity;
    const last = loose(wall.to) ? 1 - spare : Infinity;
    for (let y = Math.ceil(top * TUFTS_PER_SQUARE); y <= bottom * TUFTS_PER_SQUARE; y++) {
      for (let x = Math.ceil(left * TUFTS_PER_SQUARE); x <= right * TUFTS_PER_SQUARE; x++) {
        const point = { x: x / TUFTS_PER_SQUARE, y: y / TUFTS_PER_SQUARE };
        const part = fractionAlong(wall, point);
        if (part >= first && part <= last && distanceToSegment(wall, point) < DEPTH) found.set(keyOf(x, y), { x, y });
      }
    }
  }
  return [...found.values()];
}

export function paintRock({ ctx, palette, scale }: Tile, walls: readonly Segment[]): void {
  const solid = walls.filter((wall) => !wall.clear && distance(wall.from, wall.to) > 0);
  const detailed = scale >= DETAIL_FROM_SCALE;
  const lines = solid.map(({ from, to }) => [from, to]);
  stroke(ctx, lines, css(mix(palette.paper, palette.pencil, detailed ? 0.09 : 0.3)), 0.72, {
    ends: detailed ? 'butt' : 'round',
  });
  if (!detailed) return;
  const colour = css(mix(palette.ink, palette.paper, 0.14 + palette.recede));
  stroke(ctx, tuftsBeside(solid).flatMap(strokesAt), colour, Math.max(0.021, 0.55 / scale), { ends: 'butt' });
}
