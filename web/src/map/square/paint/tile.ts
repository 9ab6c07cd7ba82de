/** The order in which a square map is painted. */

import type { Tile } from '../../board';
import { css } from '../../canvas/palette';
import { paintGrain } from '../../canvas/paperGrain';
import { grown } from '../../plane';
import { clippedTo } from '../grid';
import { areaOf, type Plan } from '../plan';
import { paintDoors } from './doors';
import { paintFlagstones, paintGrid } from './floor';
import { paintGrounds } from './grounds';
import { paintRock } from './hatching';
import { paintLight } from './light';
import type { Picture } from './picture';
import { paintThinWalls, paintWalls, paintWallShadows } from './walls';

export function paintSquareTile(tile: Tile, plan: Plan, picture: Picture | null, dark: boolean): void {
  const { ctx, box, palette } = tile;
  const near = grown(box, 1);
  const squares = plan.squaresIn(near);
  const area = areaOf(squares);
  const walls = plan.wallsIn(near).flatMap((wall) => clippedTo(wall, near) ?? []);
  const doors = plan.doorsIn(grown(box, 2));
  // To the GM a secret door is a marked stretch of wall.
  const masonry = [...walls, ...doors.filter(({ marker }) => !marker.found && marker.visibility !== 'obvious')];

  ctx.fillStyle = css(palette.paper);
  ctx.fillRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
  if (!picture) paintRock(tile, walls);
  if (squares.length) {
    ctx.save();
    ctx.clip(area);
    ctx.fillStyle = css(palette.indoors.grounds.floor);
    ctx.fill(area);
    if (picture) picture.paint(tile, plan);
    else paintFlagstones(tile, squares);
    paintGrounds(tile, plan, squares, picture ? 0.7 : 1);
    paintGrid(tile, picture ? 0.12 : 0.24);
    if (!picture) paintWallShadows(tile, masonry);
    ctx.restore();
    if (plan.hasSight) paintLight(tile, plan, squares, { dark, pictured: picture !== null });
  }
  if (!picture) paintWalls(tile, masonry);
  else if (tile.fog) paintThinWalls(tile, masonry);
  paintDoors(tile, doors);
  paintGrain(tile);
}
