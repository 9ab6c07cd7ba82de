/** Painting ground other than floor. Each kind has marks of its own, so that none rests on colour alone. */

import type { Tile } from '../../board';
import { css, mix, type Palette } from '../../canvas/palette';
import { type Random, seededRandom } from '../../canvas/random';
import { fill, type Line, stroke } from '../../canvas/strokes';
import { plus, type Point, sampled } from '../../plane';
import type { Ground, Plan, Square } from '../plan';
import { DETAIL_FROM_SCALE, oval } from './floor';

interface GroundStyle {
  /** Marks within one square, from its top left corner. */
  marks: (random: Random) => Line[];
  colour: (palette: Palette) => string;
  width: number;
  /** The grounds that it runs on under, so that they meet with no floor between. */
  under?: Ground[];
  rounding: number;
}

const path = (...numbers: number[]): Line =>
  numbers.flatMap((x, index) => (index % 2 ? [] : [{ x, y: numbers[index + 1] ?? 0 }]));
const wave = (x: number, y: number, length: number, crests: number): Line =>
  sampled(crests * 6, (t) => ({ x: x + t * length, y: y + Math.abs(Math.sin(t * crests * Math.PI)) * 0.07 }));
const spots = (random: Random): Point[] =>
  path(0.24, 0.26, 0.72, 0.22, 0.5, 0.52, 0.24, 0.76, 0.76, 0.74).map((at) =>
    plus(at, { x: random(-0.09, 0.09), y: random(-0.09, 0.09) }),
  );
const spiral = (start: number): Line =>
  sampled(32, (t) => ({
    x: 0.5 + Math.cos(start + t * 8) * (0.04 + t * 0.4),
    y: 0.5 + Math.sin(start + t * 8) * (0.04 + t * 0.4),
  }));
const flow = (y: number, swell: number): Line =>
  sampled(14, (x) => ({ x, y: y + Math.sin(x * 2 * Math.PI) * Math.sin(x * Math.PI) * swell }));
const flake = (at: Point): Line[] =>
  [0.5, 1.55, 2.6].map((angle) =>
    [-0.085, 0.085].map((by) => plus(at, { x: Math.cos(angle), y: Math.sin(angle) }, by)),
  );

const frost = (palette: Palette) => css(mix(palette.waterInk, palette.ink, 0.6), 0.75);
const foam = () => 'rgba(232,244,248,0.8)';
const waterInk = (palette: Palette) => css(palette.waterInk, 0.75);

/** How each ground is drawn, in the order of painting. */
const STYLES: [Ground, GroundStyle][] = [
  [
    'difficult',
    {
      marks: (random) =>
        spots(random).map((at) => oval(at, random(0.05, 0.13), random(0.05, 0.1), Math.floor(random(4, 7)))),
      colour: (palette) => css(palette.ink, 0.7),
      width: 0.024,
      rounding: 0.3,
    },
  ],
  [
    'snow',
    {
      marks: (random) =>
        spots(random)
          .filter((_, index) => index === 0 || index === 4)
          .flatMap(flake),
      colour: frost,
      width: 0.02,
      rounding: 0.4,
    },
  ],
  [
    'shallow water',
    {
      marks: (random) => [wave(random(0.1, 0.3), 0.26, 0.32, 2), wave(random(0.4, 0.6), 0.68, 0.32, 2)],
      colour: waterInk,
      width: 0.022,
      under: ['deep water', 'whirlpool', 'ice'],
      rounding: 0.36,
    },
  ],
  [
    'deep water',
    {
      marks: () => [0.14, 0.47, 0.8].map((y) => wave(0, y, 1, 4)),
      colour: foam,
      width: 0.024,
      under: ['whirlpool'],
      rounding: 0.36,
    },
  ],
  ['whirlpool', { marks: () => [spiral(0), spiral(Math.PI)], colour: foam, width: 0.04, rounding: 0.5 }],
  [
    'ice',
    {
      marks: (random) => [
        path(0.14, 0.5, 0.5, 0.14),
        path(0.3, 0.5, 0.48, 0.32),
        path(random(0.45, 0.6), 0.86, 0.86, 0.52),
      ],
      colour: frost,
      width: 0.02,
      rounding: 0.12,
    },
  ],
  [
    'lava',
    {
      marks: (random) => [
        ...[0.25, 0.75].map((y) => flow(y, random(-0.2, 0.2))),
        ...spots(random)
          .filter(() => random() < 0.25)
          .map((at) => oval(at, random(0.025, 0.06))),
      ],
      colour: () => '#ffd970',
      width: 0.04,
      rounding: 0.36,
    },
  ],
  [
    'pit',
    {
      marks: () => [path(0.3, 0.3, 0.7, 0.7), path(0.7, 0.3, 0.3, 0.7)],
      colour: () => 'rgba(226,212,180,0.45)',
      width: 0.03,
      rounding: 0.06,
    },
  ],
];

/** Paints the squares that are not plain floor. A `strength` below 1 lets a picture show through. */
export function paintGrounds(tile: Tile, plan: Plan, squares: readonly Square[], strength: number): void {
  const { ctx, palette, scale } = tile;
  const marked = squares.filter((square) => square.ground !== 'floor');
  for (const [ground, style] of STYLES) {
    const own = marked.filter((square) => square.ground === ground);
    const belongs = (square: Square) => square.ground === ground || !!style.under?.includes(square.ground);
    const pool = marked.filter(belongs);
    if (!pool.length) continue;
    const area = poolOf(plan, pool, belongs, scale < DETAIL_FROM_SCALE ? 0 : style.rounding);
    const base = palette.indoors.grounds[ground];
    if (strength === 1 && scale >= DETAIL_FROM_SCALE && ground !== 'difficult' && ground !== 'whirlpool') {
      // The fill covers the inner half of this line, and all of it between squares, which leaves a shore.
      ctx.strokeStyle = css(mix(base, palette.ink, ground === 'deep water' ? 0.15 : 0.55));
      ctx.lineWidth = 0.06;
      ctx.setLineDash([]);
      ctx.stroke(area);
    }
    ctx.fillStyle = css(base, strength);
    ctx.fill(area);
    if (scale < DETAIL_FROM_SCALE) continue;
    const marks = own.flatMap((square) => placed(square, style.marks(seededRandom(square.label))));
    stroke(ctx, marks, style.colour(palette), Math.max(style.width, 0.7 / scale));
  }
  for (const square of squares) {
    if (square.bridge) paintBridge(tile, plan, square);
    if (square.footprints) fill(ctx, placed(square, FOOTPRINTS), css(palette.ink, 0.65));
  }
}

const placed = (square: Square, lines: readonly Line[]): Line[] =>
  lines.map((line) => line.map((point) => plus(square, point)));

/** The squares as one area, rounded at each corner that juts into other ground. */
function poolOf(plan: Plan, pool: readonly Square[], belongs: (square: Square) => boolean, rounding: number): Path2D {
  const area = new Path2D();
  const other = (x: number, y: number) => {
    const square = plan.at(x, y);
    return square !== undefined && !belongs(square);
  };
  for (const { x, y } of pool) {
    const north = other(x, y - 1);
    const east = other(x + 1, y);
    const south = other(x, y + 1);
    const west = other(x - 1, y);
    const radius = (juts: boolean) => (juts ? rounding : 0);
    area.moveTo(x, y + 0.5);
    area.arcTo(x, y, x + 1, y, radius(north && west));
    area.arcTo(x + 1, y, x + 1, y + 1, radius(north && east));
    area.arcTo(x + 1, y + 1, x, y + 1, radius(south && east));
    area.arcTo(x, y + 1, x, y, radius(south && west));
    area.closePath();
  }
  return area;
}

const FOOTPRINTS = path(0.37, 0.62, 0.63, 0.26).flatMap((toe) => [
  oval(toe, 0.07, 0.115),
  oval(plus(toe, { x: 0, y: 0.2 }), 0.055),
]);

/** Planks lie across the way that it is walked, which is the way with more footing. */
function paintBridge({ ctx, palette }: Tile, plan: Plan, square: Square): void {
  const footing = (dx: number, dy: number) => {
    const next = plan.at(square.x + dx, square.y + dy);
    if (!next) return 0;
    if (next.bridge) return 1;
    return next.ground === square.ground ? 0 : 1.1;
  };
  const upright = footing(0, -1) + footing(0, 1) > footing(-1, 0) + footing(1, 0);
  const laid = (lines: Line[]) =>
    placed(square, upright ? lines.map((line) => line.map(({ x, y }) => ({ x: y, y: x }))) : lines);
  const { wood, wall } = palette.indoors;
  fill(ctx, laid([path(0, 0.12, 1, 0.12, 1, 0.88, 0, 0.88)]), css(wood));
  stroke(ctx, laid([0, 0.2, 0.4, 0.6, 0.8, 1].map((x) => path(x, 0.12, x, 0.88))), css(wall, 0.6), 0.02);
  stroke(ctx, laid([0.12, 0.88].map((y) => path(0, y, 1, y))), css(wall), 0.05);
}
