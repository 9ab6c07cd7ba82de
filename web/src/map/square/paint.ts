/** The order in which a square map is painted. */

import type { Tile } from '../board';
import { css } from '../palette';
import { stroke } from '../pen';
import { grown } from '../plane';
import type { Picture } from './picture';
import { areaOf, type Plan } from './plan';

export function paintPlan(tile: Tile, plan: Plan, picture: Picture | null, dark: boolean): void {
  const { ink, box, palette } = tile;
  ink.fillStyle = css(palette.paper);
  ink.fillRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
  ink.fillStyle = css(palette.light, dark ? 0.6 : 1);
  ink.fill(areaOf(plan.squaresIn(box)));
  picture?.paint(tile, plan);
  const walls = [...plan.wallsIn(grown(box, 1)), ...plan.doorsIn(grown(box, 1))];
  stroke(
    ink,
    walls.map(({ from, to }) => [from, to]),
    css(palette.ink),
    0.12,
  );
}
