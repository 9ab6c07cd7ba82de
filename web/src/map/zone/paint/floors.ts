/** A room's floor. A lit one is clear, a dim one is hatched, and a dark one is cross-hatched. */

import type { Tile } from '../../board';
import { css } from '../../canvas/palette';
import { chanceOf } from '../../canvas/random';
import { fill, type Line, stroke } from '../../canvas/strokes';
import { plus } from '../../plane';
import { HALF, type Room } from '../sketch';

const REACH = HALF.x + HALF.y;
const FLAGSTONE = 0.4;

/** Diagonal strokes over a room, `gap` apart. They lean to the right, or with -1 to the left. */
function hatching({ at, label }: Room, gap: number, lean: 1 | -1): Line[] {
  const chance = chanceOf(`${label} ${lean}`);
  return Array.from({ length: Math.ceil((2 * REACH) / gap) }, (_, index) =>
    [-1.2, 1.2].map((y) => plus(at, { x: index * gap - REACH - y * lean + chance(-0.025, 0.025), y })),
  );
}

/** Some of the joints between flagstones. */
function joints({ at, label }: Room): Line[] {
  const chance = chanceOf(`${label} floor`);
  return Array.from({ length: 7 * 6 }, (_, index) =>
    plus(at, { x: (index % 7) - 3 + (Math.floor(index / 7) % 2) / 2, y: Math.floor(index / 7) - 2.5 }, FLAGSTONE),
  ).flatMap((corner) =>
    [
      { x: 0.9, y: 0 },
      { x: 0, y: 0.9 },
    ].flatMap((step) => (chance() < 0.55 ? [[corner, plus(corner, step, FLAGSTONE)]] : [])),
  );
}

export function paintFloor({ ink, palette, scale }: Tile, room: Room, ground: string, veiled: boolean): void {
  const { at, light, outline } = room;
  const [red, green, blue, alpha] = palette.indoors.glazes[light === 'lit' ? 'bright' : light];
  const strength = veiled ? 0.5 : 1;
  const hair = Math.max(0.018, 0.6 / scale);
  ink.save();
  fill(ink, [outline], ground);
  ink.clip();
  if (light === 'lit') {
    const pool = ink.createRadialGradient(at.x, at.y, 0, at.x, at.y, HALF.x * 1.3);
    pool.addColorStop(0, css([red, green, blue], veiled ? 0 : alpha * 1.7));
    pool.addColorStop(1, css([red, green, blue], 0));
    ink.fillStyle = pool;
    ink.fill();
    stroke(ink, joints(room), css(palette.pencil, 0.2), hair);
  } else {
    fill(ink, [outline], css([red, green, blue], alpha * strength * 0.7));
    const lines = light === 'dim' ? hatching(room, 0.24, 1) : [...hatching(room, 0.16, 1), ...hatching(room, 0.16, -1)];
    stroke(ink, lines, css(palette.ink, (0.42 - palette.recede / 2) * (veiled ? 0.7 : 1)), hair);
  }
  ink.restore();
}
