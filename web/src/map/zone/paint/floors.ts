/** A room's floor. A lit one is clear, a dim one is hatched, and a dark one is cross-hatched. */

import type { Tile } from '../../board';
import { css } from '../../canvas/palette';
import { seededRandom } from '../../canvas/random';
import { fill, type Line, stroke } from '../../canvas/strokes';
import { plus } from '../../plane';
import { HALF_ROOM, type Room } from '../sketch';

const REACH = HALF_ROOM.x + HALF_ROOM.y;
const FLAGSTONE = 0.4;

/** Diagonal strokes over a room, `gap` apart. They lean to the right, or with -1 to the left. */
function hatching({ at, label }: Room, gap: number, lean: 1 | -1): Line[] {
  const random = seededRandom(`${label} ${lean}`);
  return Array.from({ length: Math.ceil((2 * REACH) / gap) }, (_, index) =>
    [-1.2, 1.2].map((y) => plus(at, { x: index * gap - REACH - y * lean + random(-0.025, 0.025), y })),
  );
}

/** Some of the joints between flagstones. */
function joints({ at, label }: Room): Line[] {
  const random = seededRandom(`${label} floor`);
  return Array.from({ length: 7 * 6 }, (_, index) =>
    plus(at, { x: (index % 7) - 3 + (Math.floor(index / 7) % 2) / 2, y: Math.floor(index / 7) - 2.5 }, FLAGSTONE),
  ).flatMap((corner) =>
    [
      { x: 0.9, y: 0 },
      { x: 0, y: 0.9 },
    ].flatMap((step) => (random() < 0.55 ? [[corner, plus(corner, step, FLAGSTONE)]] : [])),
  );
}

export function paintFloor({ ctx, palette, scale }: Tile, room: Room, ground: string, veiled: boolean): void {
  const { at, light, outline } = room;
  const [red, green, blue, alpha] = palette.indoors.tints[light === 'lit' ? 'bright' : light];
  const strength = veiled ? 0.5 : 1;
  const hair = Math.max(0.018, 0.6 / scale);
  ctx.save();
  fill(ctx, [outline], ground);
  ctx.clip();
  if (light === 'lit') {
    const pool = ctx.createRadialGradient(at.x, at.y, 0, at.x, at.y, HALF_ROOM.x * 1.3);
    pool.addColorStop(0, css([red, green, blue], veiled ? 0 : alpha * 1.7));
    pool.addColorStop(1, css([red, green, blue], 0));
    ctx.fillStyle = pool;
    ctx.fill();
    stroke(ctx, joints(room), css(palette.pencil, 0.2), hair);
  } else {
    fill(ctx, [outline], css([red, green, blue], alpha * strength * 0.7));
    const lines = light === 'dim' ? hatching(room, 0.24, 1) : [...hatching(room, 0.16, 1), ...hatching(room, 0.16, -1)];
    stroke(ctx, lines, css(palette.ink, (0.42 - palette.recede / 2) * (veiled ? 0.7 : 1)), hair);
  }
  ctx.restore();
}
