/** Walls: heavy ink, or a railing of bars where they can be seen through. */

import type { Tile } from '../../board';
import { css } from '../../canvas/palette';
import { fill, type Line, stroke } from '../../canvas/strokes';
import { between, distance, sampled } from '../../plane';
import type { Segment } from '../grid';
import { DETAIL_FROM_SCALE, oval } from './floor';

const BARS_PER_SQUARE = 5;

export const wallWidth = (scale: number): number => Math.max(0.13, 1.3 / scale);

/** A wall that only touches a known square's corner is a point, and would be a blot. */
const linesOf = (walls: readonly Segment[], clear: boolean): Line[] =>
  walls.filter((wall) => wall.clear === clear && distance(wall.from, wall.to) > 0.01).map(({ from, to }) => [from, to]);

export function paintWallShadows({ ctx, palette, scale }: Tile, walls: readonly Segment[]): void {
  if (scale < DETAIL_FROM_SCALE) return;
  ctx.save();
  ctx.translate(0.06, 0.08);
  for (const width of [0.42, 0.26])
    stroke(ctx, linesOf(walls, false), css(palette.shade, palette.shadow * 0.36), width);
  ctx.restore();
}

export function paintBars({ ctx, palette, scale }: Tile, walls: readonly Segment[]): void {
  const colour = css(palette.indoors.wall);
  stroke(ctx, linesOf(walls, true), css(palette.paper, 0.85), 0.16, { ends: 'butt' });
  stroke(ctx, linesOf(walls, true), colour, Math.max(0.025, 0.6 / scale));
  if (scale < DETAIL_FROM_SCALE) return;
  const posts = walls.flatMap(({ from, to, clear }) =>
    clear ? sampled(Math.ceil(distance(from, to) * BARS_PER_SQUARE), (t) => between(from, to, t)) : [],
  );
  fill(
    ctx,
    posts.map((post) => oval(post, 0.055)),
    colour,
  );
}

export function paintWalls(tile: Tile, walls: readonly Segment[]): void {
  paintBars(tile, walls);
  stroke(tile.ctx, linesOf(walls, false), css(tile.palette.indoors.wall), wallWidth(tile.scale));
}

/** Over a picture, which may be light or dark anywhere, so each line has a pale edge. */
export function paintThinWalls({ ctx, scale }: Tile, walls: readonly Segment[]): void {
  stroke(
    ctx,
    walls.map(({ from, to }) => [from, to]),
    'rgba(255,246,220,0.6)',
    3.2 / scale,
  );
  stroke(ctx, linesOf(walls, false), '#2a1f16', 1.5 / scale);
  stroke(ctx, linesOf(walls, true), '#1f5c8f', 1.5 / scale, { dashes: [3 / scale, 3 / scale], ends: 'butt' });
}
