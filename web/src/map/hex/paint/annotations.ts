/** Painting what lies over the terrain: the grid, labels, marks of a visit, and the GM's borders. */

import type { Tile } from '../../board';
import { type Colour, css, mix } from '../../canvas/palette';
import { ease, seedOf } from '../../canvas/random';
import { fill, type Line, stroke } from '../../canvas/strokes';
import { grown, plus, type Point } from '../../plane';
import { axial, cellOf, cellsIn, centreOf, corner, SIDES } from '../grid';
import type { Land, Plot } from '../land';
import { lineWidth } from './glyphCache';

const GRID_FROM_SCALE = 9;
const WRITING_FROM_SCALE = 30;
const LABELS_FROM_SCALE = 50;
/** The width in pixels that a label needs. On a numbered map, hexes narrower than this take turns to show theirs. */
const LABEL_ROOM = 24;

/** Paints the hex grid. It has no end, so it tells a player nothing of the map's bounds. */
export function paintGrid({ ctx, box, scale, palette }: Tile, { grid }: Land): void {
  if (scale < GRID_FROM_SCALE) return;
  const lines = [...cellsIn(grid, grown(box, 2))].map((cell) => {
    const centre = centreOf(grid, cell);
    return [0, 1, 2, 3].map((side) => corner(grid, centre, side));
  });
  stroke(ctx, lines, css(palette.ink, 0.04 + 0.11 * ease(scale / 50)), 0.9 / scale);
}

/** Paints a firm line round each hex of the land, which shows through the art. */
export function paintOutlines({ ctx, scale, palette }: Tile, { grid }: Land, plots: Plot[]): void {
  if (scale < GRID_FROM_SCALE) return;
  const outlines = plots.map(({ centre }) => [...SIDES, 0].map((side) => corner(grid, centre, side)));
  stroke(ctx, outlines, css(palette.ink, 0.3), 0.9 / scale);
}

/** The sides of a hex beyond which `ends` holds. */
function borderOf(land: Land, plot: Plot, ends: (beyond: Plot | undefined) => boolean): Line[] {
  return SIDES.filter((side) => ends(land.neighbourOf(plot, side))).map((side) => [
    corner(land.grid, plot.centre, side - 1),
    corner(land.grid, plot.centre, side),
  ]);
}

export function paintFrontier({ ctx, scale, palette }: Tile, land: Land, plots: Plot[]): void {
  const unknown = (plot: Plot | undefined) => !plot || plot.hex.fog === 'unknown';
  const border = plots.flatMap((plot) => (unknown(plot) ? [] : borderOf(land, plot, unknown)));
  const width = Math.min(2.4, 1 + scale / 40) / scale;
  stroke(ctx, border, css(palette.paper, 0.75), width * 2.6);
  stroke(ctx, border, css(palette.frontier), width);
}

export function paintRegions(tile: Tile, land: Land, plots: Plot[]): void {
  const { ctx, scale, palette } = tile;
  const { grid } = land;
  for (const region of new Set(plots.map((plot) => plot.hex.region).filter(Boolean))) {
    const colour = palette.regions[seedOf(region) % palette.regions.length] ?? palette.ink;
    const inside = plots.filter((plot) => plot.hex.region === region);
    const foreign = (plot: Plot | undefined) => plot?.hex.region !== region;
    fill(
      ctx,
      inside.map(({ centre }) => SIDES.map((side) => corner(grid, centre, side))),
      css(colour, 0.11),
    );
    stroke(
      ctx,
      inside.flatMap((plot) => borderOf(land, plot, foreign)),
      css(palette.ink),
      2 / scale,
      { dashes: [0.14, 0.145] },
    );
    if (scale < WRITING_FROM_SCALE / 2) continue;
    for (const plot of inside) {
      // Every patch has a hex with none of its own to the north or west; a large one is also named here and there.
      const first = [0, 4, 5].every((side) => foreign(land.neighbourOf(plot, side)));
      const { x, y } = axial(grid, plot.centre);
      const named = first || (Math.round(x) % 3 === 0 && Math.round(y) % 3 === 0);
      if (named) write(tile, region, plus(plot.centre, { x: 0, y: -0.4 }), 'italic 15px Alegreya, serif', palette.ink);
    }
  }
}

/** Paints each hex's label at its head. */
export function paintLabels(tile: Tile, land: Land, plots: Plot[]): void {
  const { scale, palette, numbered } = tile;
  if (scale < (numbered ? GRID_FROM_SCALE : LABELS_FROM_SCALE)) return;
  const every = Math.ceil(LABEL_ROOM / (1.5 * scale));
  const size = Math.min(15, Math.round(8.5 + scale / 24));
  const rise = Math.min(land.grid.pointy ? 0.68 : 0.72, 0.82 - size / 2 / scale);
  const font = `${size}px "Source Sans 3", sans-serif`;
  const colour = numbered ? palette.ink : mix(palette.ink, palette.pencil, 0.5);
  for (const { hex, centre } of plots) {
    if (cellOf(hex.label)?.some((number) => number % every !== 0)) continue;
    const halo = mix(palette.terrains[hex.look], palette.paper, 0.5);
    write(tile, hex.label, plus(centre, { x: 0, y: -rise }), font, colour, halo);
  }
}

/** Paints a pair of footprints in a corner, clear of its ways, of each hex that the group has been to. */
export function paintVisits({ ctx, scale, palette }: Tile, land: Land, plots: Plot[]): void {
  if (scale < WRITING_FROM_SCALE / 2) return;
  const feet = plots
    .filter(({ hex }) => hex.fog === 'visited')
    .map(({ centre }) => corner(land.grid, centre, 3, 0.76))
    .flatMap((spot) => [-1, 1].map((side) => ({ side, at: plus(spot, { x: side * 0.04, y: side * 0.025 }) })));
  const soles = feet.map(({ at, side }) => [at, plus(at, { x: side * 0.008, y: -0.04 })]);
  const heels = feet.map(({ at }) => [plus(at, { x: 0, y: 0.05 }), plus(at, { x: 0, y: 0.054 })]);
  const colour = css(mix(palette.frontier, palette.pencil, 0.45));
  stroke(ctx, [...soles, ...heels], css(palette.paper, 0.5), 0.05 + 2 * lineWidth(scale));
  stroke(ctx, soles, colour, 0.048);
  stroke(ctx, heels, colour, 0.037);
}

/** A hex that has been mapped is framed like a chart: a ruled line within its sides, and a scale of bars along that. */
export function paintMappedFrames({ ctx, scale, palette }: Tile, { grid }: Land, plots: Plot[]): void {
  if (scale < GRID_FROM_SCALE) return;
  const mapped = plots.filter(({ hex }) => hex.fog === 'mapped');
  const frames = mapped.flatMap(({ centre }) =>
    SIDES.map((side) => [corner(grid, centre, side - 1, 0.94), corner(grid, centre, side, 0.94)]),
  );
  const colour = css(palette.ink, 0.8);
  stroke(ctx, frames, colour, 0.04 + 2 / scale);
  stroke(ctx, frames, css(palette.paper), 0.04, { dashes: [0.188, 0.188], ends: 'butt' });
}

function write(
  { ctx, scale, palette }: Tile,
  text: string,
  at: Point,
  font: string,
  colour: Colour,
  halo = palette.paper,
): void {
  ctx.save();
  ctx.translate(at.x, at.y);
  ctx.scale(1 / scale, 1 / scale);
  Object.assign(ctx, { font, textAlign: 'center', textBaseline: 'middle', lineWidth: 3 });
  Object.assign(ctx, { strokeStyle: css(halo, 0.85), fillStyle: css(colour) });
  ctx.setLineDash([]);
  // Wider than this, it would run on to tiles that do not know of it.
  const room = 3.6 * scale;
  ctx.strokeText(text, 0, 0, room);
  ctx.fillText(text, 0, 0, room);
  ctx.restore();
}
