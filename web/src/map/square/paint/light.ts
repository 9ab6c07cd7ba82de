/** Tinting each square as lit, remembered or unknown. One tint melts into the next, but never through a wall. */

import type { Tile } from '../../board';
import { css, type Indoors, type Tint } from '../../canvas/palette';
import { ease } from '../../canvas/random';
import { canvasOf, type Line, stroke } from '../../canvas/strokes';
import { around, type Box, grown, overlap, perpendicular, plus, type Point } from '../../plane';
import { boundsOf, meets, type Segment } from '../grid';
import { areaOf, type Plan, type Square } from '../plan';
import { DETAIL_FROM_SCALE } from './floor';
import { tintOverhangs } from './overhangs';

type Seen = keyof Indoors['tints'];

/** What a map's tints depend on: whether it is `dark`, with no light of its own, and whether it has a picture. */
export interface Setting {
  dark: boolean;
  pictured: boolean;
}

const DOTS_PER_SQUARE = 6;
const NEAR = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })));
const CLEAR: Tint = [0, 0, 0, 0];

/** For each dot of a square, how much each of the nine squares round it counts: a quadratic B-spline. */
const WEIGHTS = Array.from({ length: DOTS_PER_SQUARE ** 2 }, (_, dot) => {
  const weight = (step: number, index: number) => {
    const t = (index + 0.5) / DOTS_PER_SQUARE;
    if (step < 0) return (1 - t) ** 2 / 2;
    if (step > 0) return t ** 2 / 2;
    return 0.5 + t - t * t;
  };
  return NEAR.map(({ x, y }) => weight(x, dot % DOTS_PER_SQUARE) * weight(y, Math.floor(dot / DOTS_PER_SQUARE)));
});

let scratchCanvas: CanvasRenderingContext2D | undefined;

const seenAs = (plan: Plan, square: Square): Seen => plan.lightAt(square) ?? (square.known ? 'remembered' : 'unknown');

export function paintLight(tile: Tile, plan: Plan, squares: readonly Square[], setting: Setting): void {
  const { ctx, box, scale, palette } = tile;
  const dots = scale < DETAIL_FROM_SCALE ? 1 : DOTS_PER_SQUARE;
  const left = Math.floor(box.left) - 1;
  const top = Math.floor(box.top) - 1;
  const width = Math.ceil(box.right) + 1 - left;
  const height = Math.ceil(box.bottom) + 1 - top;
  const image = new ImageData(width * dots, height * dots);
  const tints = tintsFor(tile, setting);
  const barriers = barriersIn(plan, grown(box, 2));
  const openEdges: Line[] = [];

  for (const square of squares) {
    const own = tints[seenAs(plan, square)];
    const near = dots > 1 ? tintsAround(plan, square, barriers, tints, tile.fog) : [];
    if (near.includes(null)) openEdges.push(...openEdgesOf(square, near));
    const even = near.every((tint) => tint === own);
    for (let dot = 0; dot < dots * dots; dot++) {
      const x = (square.x - left) * dots + (dot % dots);
      const y = (square.y - top) * dots + Math.floor(dot / dots);
      const [red, green, blue, alpha] = even ? own : blend(near, WEIGHTS[dot] ?? [], [...palette.paper, 1]);
      image.data.set([red, green, blue, alpha * 255], (y * image.width + x) * 4);
    }
  }
  tintOverhangs(image, { x: left, y: top }, dots, plan, squares);
  spread(image);

  scratchCanvas ??= canvasOf(1, 1);
  Object.assign(scratchCanvas.canvas, { width: image.width, height: image.height });
  scratchCanvas.putImageData(image, 0, 0);
  ctx.save();
  ctx.clip(areaOf(squares));
  ctx.drawImage(scratchCanvas.canvas, left, top, width, height);
  ctx.restore();
  // The clip's own soft edge would leave a hairline where the floor has faded out.
  stroke(ctx, openEdges, css(palette.paper), 2 / scale);
  if (scale < DETAIL_FROM_SCALE) return;
  const remembered = squares.filter((square) => seenAs(plan, square) === 'remembered');
  const unknown = squares.filter((square) => seenAs(plan, square) === 'unknown');
  paintRuling(tile, remembered, 0);
  paintRuling(tile, unknown, 1);
}

/** The GM must read everything, daylight has no tint, and a picture keeps more of its own colour. */
function tintsFor({ palette, fog }: Tile, { dark, pictured }: Setting): Indoors['tints'] {
  const { bright, dim, dark: unlit, remembered, unknown } = palette.indoors.tints;
  const rememberedByPlayers = pictured ? 0.85 : 1;
  const thinned = ([red, green, blue, alpha]: Tint, by: number): Tint => [red, green, blue, alpha * by];
  return {
    bright: dark ? thinned(bright, pictured ? 0.45 : 1) : CLEAR,
    dim: pictured ? [24, 14, 8, fog ? 0.22 : 0.36] : dim,
    dark: thinned(unlit, fog ? 0.7 : 1),
    remembered: thinned(remembered, fog ? 0.55 : rememberedByPlayers),
    unknown: thinned(unknown, pictured ? 1.5 : 0.85),
  };
}

function barriersIn(plan: Plan, box: Box): (Segment & { box: Box })[] {
  const shut = plan.doorsIn(box).filter(({ marker }) => marker.state === 'closed');
  return [...plan.wallsIn(box), ...shut].map((line) => ({ ...line, box: boundsOf(line) }));
}

/** The tints of the nine squares round one, as felt from it. Null is where the known floor runs out with no wall. */
function tintsAround(
  plan: Plan,
  square: Square,
  barriers: ReturnType<typeof barriersIn>,
  tints: Indoors['tints'],
  whole: boolean,
): (Tint | null)[] {
  const own = tints[seenAs(plan, square)];
  const tintAt = ({ x, y }: Point) => {
    const next = plan.at(square.x + x, square.y + y);
    if (next) return tints[seenAs(plan, next)];
    return whole ? own : null;
  };
  const plain = NEAR.map(tintAt);
  if (plain.every((tint) => tint === own)) return plain;
  const centre = { x: square.x + 0.5, y: square.y + 0.5 };
  const reach = around(centre, 1);
  const close = barriers.filter(({ box }) => overlap(box, reach));
  const open = ({ x, y }: Point) => !close.some((line) => meets(line, centre, { x: centre.x + x, y: centre.y + y }));
  return NEAR.map((step) => {
    const way = [step, { ...step, y: 0 }, { ...step, x: 0 }].find((each) => (each.x || each.y) && open(each));
    return way ? tintAt(way) : own;
  });
}

function openEdgesOf({ x, y }: Point, near: readonly (Tint | null)[]): Line[] {
  const sides = NEAR.filter((step, index) => near[index] === null && !(step.x && step.y));
  return sides.map((step) => {
    const middle = plus({ x: x + 0.5, y: y + 0.5 }, step, 0.5);
    return [-0.5, 0.5].map((by) => plus(middle, perpendicular(step), by));
  });
}

/** Where the known floor runs out, it fades to paper by its very edge. */
function blend(near: readonly (Tint | null)[], weights: readonly number[], paper: Tint): Tint {
  const known = weights.reduce((sum, weight, index) => sum + (near[index] ? weight : 0), 0);
  const fade = ease((0.84 - known) * 3.8);
  let [red, green, blue, alpha] = [paper[0] * fade, paper[1] * fade, paper[2] * fade, fade];
  near.forEach((tint, index) => {
    if (!tint) return;
    const part = (tint[3] * (weights[index] ?? 0) * (1 - fade)) / known;
    red += tint[0] * part;
    green += tint[1] * part;
    blue += tint[2] * part;
    alpha += part;
  });
  return alpha ? [red / alpha, green / alpha, blue / alpha, alpha] : CLEAR;
}

/** Carry the tint one dot further out, or smoothing would thin it along its edge. */
function spread({ data, width }: ImageData): void {
  const dots = new Uint32Array(data.buffer);
  const before = dots.slice();
  before.forEach((dot, index) => {
    if (!dot) dots[index] = [-1, 1, -width, width].map((step) => before[index + step]).find(Boolean) ?? 0;
  });
}

/** Fine ruling: level over what is remembered, and slanted over what the group does not know. */
function paintRuling({ ctx, box, palette, scale }: Tile, squares: readonly Square[], slant: number): void {
  if (!squares.length) return;
  const spacing = 1 / Math.round(scale / (slant ? 11 : 5));
  const rise = slant * (box.right - box.left);
  const lines: Line[] = [];
  for (
    let y = Math.floor((box.top + slant * box.left) / spacing) * spacing - slant * box.left;
    y < box.bottom + rise;
    y += spacing
  ) {
    lines.push([
      { x: box.left, y },
      { x: box.right, y: y - rise },
    ]);
  }
  ctx.save();
  ctx.clip(areaOf(squares));
  stroke(ctx, lines, css(slant ? palette.indoors.secret : palette.waterInk, slant ? 0.26 : 0.13), 0.8 / scale);
  ctx.restore();
}
