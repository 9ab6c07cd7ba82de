/** Painting coasts, canyons, rivers, cliffs and roads. All banks go down before any water, so that streams merge. */

import type { Way } from '../../../api/types';
import type { Tile } from '../../board';
import { css, mix } from '../../canvas/palette';
import { noise } from '../../canvas/random';
import { fill, type Line, ribbon, stroke } from '../../canvas/strokes';
import { between, offsetLine, perpendicular, plus, tangent } from '../../plane';
import type { Land, Plot } from '../land';
import { edgesOf, shoreOf } from './edgeLines';
import { lineWidth } from './glyphCache';
import { wobbled } from './terrainColour';
import { runOffsOf, type Stretch, wayLinesOf } from './wayLines';

/** Below this scale a way is one plain line. */
const DETAIL_FROM_SCALE = 13;

const wobbledLine = (line: Line): Line => line.map(wobbled);

function stretchesOf(land: Land, plots: Plot[], kind: Way['kind']): Stretch[] {
  return plots
    .flatMap((plot): Stretch[] => [
      ...[...wayLinesOf(land.grid, plot), ...runOffsOf(land, plot)].filter((wayLine) => wayLine.kind === kind),
      ...(kind === 'river' || kind === 'canyon' ? edgesOf(land, plot, kind) : []),
    ])
    .map(({ line, tapers }) => ({ line: wobbledLine(line), tapers }));
}

/** Paints bands of a width, which grows from nothing at a spring. A `bank` on each side leaves their ends open. */
function paintBands({ ctx }: Tile, stretches: Stretch[], colour: string, width: number, bank = 0): void {
  const swell = (along: number) => width * along + 2 * bank * Math.min(1, 0.3 + along * 3);
  const springs = stretches.filter(({ tapers }) => tapers).map(({ line }) => ribbon(line, swell));
  const rest = stretches.filter(({ tapers }) => !tapers).map(({ line }) => line);
  fill(ctx, springs, colour);
  stroke(ctx, rest, colour, width + 2 * bank, { ends: bank ? 'butt' : 'round' });
}

/** One broken rim of a canyon, `reach` to the right of its run. Its shape depends on the place alone. */
function rimOf({ line, tapers }: Stretch, reach: number): Line {
  return line.map((point, index) => {
    const out = perpendicular(tangent(line, index));
    const { x, y } = plus(point, out, reach);
    const opening = tapers ? Math.sqrt(index / (line.length - 1)) : 1;
    return plus(point, out, reach * opening * (1 + 0.45 * noise(x * 3.3, y * 3.3) + 0.35 * noise(x * 11, y * 11)));
  });
}

export function paintCoasts({ ctx, palette, scale }: Tile, land: Land, plots: Plot[]): void {
  const shores = plots.flatMap((plot) => shoreOf(land, plot));
  const width = lineWidth(scale);
  const offshore = (by: number) => shores.map((line) => wobbledLine(offsetLine(line, () => by)));
  if (scale >= DETAIL_FROM_SCALE) {
    const ripple = (part: number) => css(mix(palette.terrains.water, palette.waterInk, part));
    stroke(ctx, offshore(0.09), ripple(0.55), width * 0.6);
    stroke(ctx, offshore(0.2), ripple(0.35), width * 0.55, { dashes: [0.22, 0.07] });
  }
  stroke(ctx, shores.map(wobbledLine), css(mix(palette.ink, palette.waterInk, 0.4)), width * 1.35);
}

export function paintCanyons({ ctx, palette, scale }: Tile, land: Land, plots: Plot[]): void {
  const canyons = stretchesOf(land, plots, 'canyon');
  const width = lineWidth(scale);
  const gulfs = (reach: number) =>
    canyons.map((stretch) => [...rimOf(stretch, reach), ...[...rimOf(stretch, -reach)].reverse()]);
  const walls = canyons.flatMap((stretch) =>
    [0.15, -0.15].flatMap((reach) =>
      rimOf(stretch, reach).map((top, index) => [top, between(top, stretch.line[index] ?? top, 0.6)]),
    ),
  );
  stroke(ctx, gulfs(0.15), css(palette.ink), width * 2.2);
  fill(ctx, gulfs(0.15), css(mix(palette.rock, palette.terrains.desert, 0.62)));
  if (scale >= DETAIL_FROM_SCALE) stroke(ctx, walls, css(palette.rock, 0.8), width * 0.55);
  fill(ctx, gulfs(0.05), css(palette.rock));
}

export function paintRivers(tile: Tile, land: Land, plots: Plot[]): void {
  const { palette, scale } = tile;
  const rivers = stretchesOf(land, plots, 'river');
  if (scale < DETAIL_FROM_SCALE)
    return paintBands(tile, rivers, css(mix(palette.terrains.water, palette.waterInk, 0.55)), 1.4 / scale);
  const width = lineWidth(scale);
  paintBands(tile, rivers, css(palette.waterInk), 0.115, width * 0.8);
  paintBands(tile, rivers, css(palette.river), 0.115);
}

/** A map does not say which side of a cliff is the higher, so its face is drawn towards the reader. */
export function paintCliffs({ ctx, palette, scale }: Tile, land: Land, plots: Plot[]): void {
  const cliffs = plots.flatMap((plot) => edgesOf(land, plot, 'cliff')).map(({ line }) => wobbledLine(line));
  const width = lineWidth(scale);
  const teeth = cliffs.flatMap((line) =>
    line.slice(1).map((point, index) => {
      const before = line[index] ?? point;
      const out = perpendicular(tangent(line, index));
      const reach = (out.y + out.x * 0.2 > 0 ? 1 : -1) * (0.15 + 0.07 * noise(point.x * 19, point.y * 19));
      return [before, plus(between(before, point), out, reach), between(before, point, 0.7)];
    }),
  );
  fill(ctx, teeth, css(palette.ink, 0.85));
  stroke(ctx, cliffs, css(palette.ink), width * 1.7);
}

export function paintRoads(tile: Tile, land: Land, plots: Plot[]): void {
  const { ctx, palette, scale } = tile;
  const width = lineWidth(scale);
  const paths = stretchesOf(land, plots, 'path').map(({ line }) => line);
  const roads = stretchesOf(land, plots, 'road');
  stroke(ctx, paths, css(palette.paper, 0.3), width * 4);
  stroke(ctx, paths, css(palette.path), width * 1.45, { dashes: [width * 4, width * 4] });
  if (scale < DETAIL_FROM_SCALE) return paintBands(tile, roads, css(palette.path), 1.3 / scale);
  paintBands(tile, roads, css(palette.roadInk), 0.07, width * 0.8);
  paintBands(tile, roads, css(palette.road), 0.07);
}
