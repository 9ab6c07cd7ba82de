/** Painting a tile of a zone map. Walls go down before floors, so that a passage opens into its rooms. */

import type { Tile } from '../../board';
import { css, mix } from '../../canvas/palette';
import { paintGrain } from '../../canvas/paperGrain';
import { fill, type Line, stroke } from '../../canvas/strokes';
import { around, contains, grown, joined, overlap, perpendicular, plus } from '../../plane';
import { paintRock } from '../../square/paint/hatching';
import { type Passage, PASSAGE_WIDTH, type Room, type Sketch } from '../sketch';
import { paintFloor } from './floors';

const WALL = 0.19;
const VEILED_WALL = 0.11;
/** How far from the spot beyond an exit its passage begins to fade. */
const FADE = 1.65;

const closed = (line: Line): Line => [...line, ...line.slice(0, 1)];
const floorOf = ({ sides: [left, right] }: Passage): Line => [...left, ...[...right].reverse()];

export function paintZoneTile(tile: Tile, sketch: Sketch): void {
  const { ctx, box, palette, fog } = tile;
  const near = sketch.rooms.filter(({ at }) => contains(grown(box, 2.2), at));
  const rooms = near.filter(({ exit }) => !exit);
  const passages = sketch.passages.filter(({ from, to }) => overlap(box, joined(around(from.at, 1), around(to.at, 1))));
  const isVeiled = (part: Room | Passage) => fog && ('known' in part ? !part.known : part.fog === 'unknown');
  const built = passages.filter(({ kind }) => kind !== 'secret');

  ctx.fillStyle = css(palette.paper);
  ctx.fillRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
  const layers = [true, false].map((veiled) => ({
    veiled,
    walls: [
      ...rooms.filter((room) => isVeiled(room) === veiled).map(({ outline }) => closed(outline)),
      ...built.filter((passage) => isVeiled(passage) === veiled).flatMap(({ sides }) => sides),
    ],
  }));
  for (const { walls, veiled } of layers) hatch(tile, walls, veiled);
  for (const passage of passages) if (passage.kind === 'secret') paintSecretWay(tile, passage, isVeiled(passage));
  for (const { walls, veiled } of layers) stroke(ctx, walls, wallInk(tile, veiled), veiled ? VEILED_WALL : WALL);
  for (const passage of built) fill(ctx, [floorOf(passage)], floorInk(tile, isVeiled(passage)));
  for (const { at } of near.filter(({ exit }) => exit)) {
    const mist = ctx.createRadialGradient(at.x, at.y, FADE * 0.42, at.x, at.y, FADE);
    mist.addColorStop(0, css(palette.paper));
    mist.addColorStop(1, css(palette.paper, 0));
    ctx.fillStyle = mist;
    ctx.fillRect(at.x - FADE, at.y - FADE, 2 * FADE, 2 * FADE);
  }
  for (const room of rooms) paintFloor(tile, room, floorInk(tile, isVeiled(room)), isVeiled(room));
  for (const passage of passages) paintFittings(tile, passage, isVeiled(passage));
  paintGrain(tile);
}

function wallInk({ palette }: Tile, veiled: boolean): string {
  return css(mix(palette.indoors.wall, palette.paper, veiled ? 0.42 : 0));
}

function floorInk({ palette }: Tile, veiled: boolean): string {
  return css(mix(palette.indoors.grounds.floor, palette.veil, veiled ? 0.7 : 0));
}

function hatch(tile: Tile, lines: readonly Line[], veiled: boolean): void {
  const { palette, box } = tile;
  const walls = lines
    .flatMap((line) => line.slice(1).map((to, index) => ({ from: line[index] ?? to, to, clear: false })))
    .filter(({ to }) => contains(grown(box, 1.5), to));
  paintRock(veiled ? { ...tile, palette: { ...palette, ink: mix(palette.ink, palette.paper, 0.68) } } : tile, walls);
}

/** A secret way has dashed walls, and does not break those of its rooms. */
function paintSecretWay(tile: Tile, passage: Passage, veiled: boolean): void {
  const { ctx, palette } = tile;
  fill(ctx, [floorOf(passage)], floorInk(tile, veiled));
  stroke(ctx, passage.sides, css(palette.indoors.secret), 0.055, { dashes: [0.14, 0.1], ends: 'butt' });
}

/** A door across the passage, and arrowheads if it leads one way. */
function paintFittings(tile: Tile, { kind, one_way, middle, way }: Passage, veiled: boolean): void {
  const { ctx, palette } = tile;
  const at = (ahead: number, aside: number) => plus(plus(middle, way, ahead), perpendicular(way), aside);
  if (kind === 'door' || kind === 'locked') {
    const reach = PASSAGE_WIDTH / 2 + 0.13;
    const leaf = [at(-0.11, -reach), at(0.11, -reach), at(0.11, reach), at(-0.11, reach)];
    fill(ctx, [leaf], css(mix(palette.indoors.wood, palette.veil, veiled ? 0.35 : 0)));
    stroke(ctx, [closed(leaf)], wallInk(tile, veiled), 0.05);
  }
  if (!one_way) return;
  const heads = (kind === 'open' ? [-0.14, 0.14] : [-0.36, 0.36]).map((ahead) => [
    at(ahead - 0.08, -0.15),
    at(ahead + 0.08, 0),
    at(ahead - 0.08, 0.15),
  ]);
  stroke(ctx, heads, css(palette.ink), 0.06);
}
