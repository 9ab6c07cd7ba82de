/** Flagstones, and the grid between them. */

import type { Tile } from '../../board';
import { css } from '../../canvas/palette';
import { seededRandom } from '../../canvas/random';
import { fill, type Line, stroke } from '../../canvas/strokes';
import { plus, type Point, sampled } from '../../plane';
import type { Square } from '../plan';

/** Below this scale, fine marks would only be noise. */
export const DETAIL_FROM_SCALE = 13;
const GRID_FROM_SCALE = 7;

export const oval = (centre: Point, width: number, height = width, corners = 10): Line =>
  sampled(corners, (t) =>
    plus(centre, { x: Math.cos(t * 2 * Math.PI) * width, y: Math.sin(t * 2 * Math.PI) * height }),
  );

export function paintFlagstones({ ctx, palette, scale }: Tile, squares: readonly Square[]): void {
  if (scale < DETAIL_FROM_SCALE) return;
  const cracks: Line[] = [];
  const grit: Line[] = [];
  for (const square of squares) {
    const random = seededRandom(square.label);
    ctx.fillStyle = css(palette.pencil, random() * random() * 0.09);
    ctx.fillRect(square.x, square.y, 1, 1);
    if (random() < 0.09) {
      const start = random(0.2, 0.8);
      const slant = random(-0.25, 0.25);
      const upright = random() < 0.5;
      cracks.push(
        sampled(4, (t) => {
          const x = start + slant * t + random(-0.045, 0.045);
          const y = t * 0.42;
          return plus(square, upright ? { x, y } : { x: y, y: x });
        }),
      );
    }
    while (random() < 0.4)
      grit.push(oval(plus(square, { x: random(0.1, 0.9), y: random(0.1, 0.9) }), random(0.008, 0.02)));
  }
  stroke(ctx, cracks, css(palette.ink, 0.3), 0.016);
  fill(ctx, grit, css(palette.ink, 0.26));
}

export function paintGrid({ ctx, box, palette, scale }: Tile, strength: number): void {
  if (scale < GRID_FROM_SCALE) return;
  const lines: Line[] = [];
  for (let x = Math.floor(box.left); x <= Math.ceil(box.right); x++)
    lines.push([
      { x, y: box.top },
      { x, y: box.bottom },
    ]);
  for (let y = Math.floor(box.top); y <= Math.ceil(box.bottom); y++)
    lines.push([
      { x: box.left, y },
      { x: box.right, y },
    ]);
  stroke(ctx, lines, css(palette.ink, strength), Math.max(0.02, 0.6 / scale));
}
