/** Doors on their lines: shut, swung open or in splinters. A padlock marks a locked one, and an S a secret one. */

import type { Tile } from '../../board';
import { css } from '../../canvas/palette';
import { fill, type Line, stroke } from '../../canvas/strokes';
import { between, distance, heading, perpendicular, plus, type Point, sampled } from '../../plane';
import type { Door } from '../plan';
import { DETAIL_FROM_SCALE, oval } from './floor';
import { paintBars, wallWidth } from './walls';

const JAMB = 0.1;
const THICKNESS = 0.22;
const SWING = 1.2;
/** A wider door has two leaves. */
const WIDEST_LEAF = 1.2;
const BADGE = 0.23;
const PADLOCK = 'M-5-1h10v7.5h-10zM-3.8-1v-2.4a3.8 3.8 0 0 1 7.6 0v2.4h-1.8v-2.4a2 2 0 0 0-4 0v2.4z';

export function paintDoors(tile: Tile, doors: readonly Door[]): void {
  for (const door of doors) {
    const { state, found, visibility } = door.marker;
    if (!found && visibility !== 'obvious') continue;
    const step = heading(door.from, door.to);
    const jamb = Math.min(JAMB, distance(door.from, door.to) / 5);
    const from = plus(door.from, step, jamb);
    const to = plus(door.to, step, -jamb);
    if (state === 'broken') paintSplinters(tile, from, to);
    else if (state === 'open' && door.clear) paintSill(tile, [from, to]);
    else if (state === 'open') paintOpen(tile, from, to);
    else if (door.clear) paintBars(tile, [{ from, to, clear: true }]);
    else paintLeaf(tile, from, to, THICKNESS);
    const jambs = [
      [door.from, from],
      [to, door.to],
    ];
    stroke(tile.ctx, jambs, css(tile.palette.indoors.wall), wallWidth(tile.scale) + 0.16, { ends: 'butt' });
  }
  for (const door of doors) paintBadges(tile, door);
}

function paintLeaf({ ctx, palette, scale }: Tile, from: Point, to: Point, thickness: number): void {
  const side = perpendicular(heading(from, to));
  const half = Math.max(thickness / 2, 1.2 / scale);
  const leaf = [plus(from, side, half), plus(to, side, half), plus(to, side, -half), plus(from, side, -half)];
  fill(ctx, [leaf], css(palette.indoors.wood));
  stroke(ctx, [[...leaf, ...leaf.slice(0, 1)]], css(palette.indoors.wall), 0.04);
  if (thickness < THICKNESS) return;
  const planks = [0.25, 0.5, 0.75].map((t) => [half, -half].map((by) => plus(between(from, to, t), side, by)));
  stroke(ctx, planks, css(palette.indoors.wall, 0.5), 0.018);
}

function paintSill({ ctx, palette }: Tile, line: Line): void {
  stroke(ctx, [line], css(palette.ink, 0.7), 0.03, { dashes: [0.05, 0.07], ends: 'butt' });
}

function paintOpen(tile: Tile, from: Point, to: Point): void {
  const out = perpendicular(heading(from, to));
  const double = distance(from, to) > WIDEST_LEAF;
  const meeting = double ? between(from, to) : to;
  for (const hinge of double ? [from, to] : [from]) {
    const shut = heading(hinge, meeting);
    const length = Math.min(WIDEST_LEAF, distance(hinge, meeting));
    const swung = (t: number) =>
      plus(plus(hinge, shut, Math.cos(t * SWING) * length), out, Math.sin(t * SWING) * length);
    paintSill(tile, sampled(8, swung));
    paintLeaf(tile, hinge, swung(1), 0.12);
  }
}

function paintSplinters(tile: Tile, from: Point, to: Point): void {
  const out = perpendicular(heading(from, to));
  const at = (part: number, aside: number) => plus(between(from, to, part), out, aside);
  paintLeaf(tile, from, at(0.24, 0.1), 0.14);
  paintLeaf(tile, to, at(0.8, -0.12), 0.14);
  paintLeaf(tile, at(0.38, 0.34), at(0.68, 0.18), 0.08);
  paintLeaf(tile, at(0.36, -0.14), at(0.52, -0.32), 0.07);
}

function paintBadges({ ctx, palette, scale }: Tile, { from, to, marker }: Door): void {
  const secret = !marker.found && marker.visibility !== 'obvious';
  const signs: string[] = [];
  if (secret) signs.push('secret');
  if (marker.locked && scale >= DETAIL_FROM_SCALE) signs.push('locked');
  const radius = Math.max(BADGE, Math.min(0.6, 6.5 / scale));
  signs.forEach((sign, index) => {
    const centre = plus(between(from, to), heading(from, to), (2 * index + 1 - signs.length) * radius);
    fill(ctx, [oval(centre, radius * 1.14, radius * 1.14, 20)], css(palette.paper));
    fill(ctx, [oval(centre, radius, radius, 20)], css(palette.indoors.secret));
    ctx.save();
    ctx.translate(centre.x, centre.y);
    ctx.scale(radius / 10, radius / 10);
    ctx.fillStyle = css(palette.paper);
    ctx.font = '600 19px Alegreya, Georgia, serif';
    ctx.textAlign = 'center';
    if (sign === 'secret') ctx.fillText('S', 0, 6);
    else ctx.fill(new Path2D(PADLOCK));
    ctx.restore();
  });
}
