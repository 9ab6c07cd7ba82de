/** Bridges and fords. One stands where a road meets the stream, or else half way along the stream. */

import type { Edge, HexGrid } from '../../../api/types';
import type { Tile } from '../../board';
import { css } from '../../canvas/palette';
import { fill, stroke } from '../../canvas/strokes';
import { bend, distance, heading, perpendicular, plus, type Point, tangent } from '../../plane';
import { towards } from '../grid';
import { type Land, perPlot, type Plot } from '../land';
import { lineWidth } from './glyphCache';
import { wobbled } from './terrainColour';
import { flows, wayLinesOf } from './wayLines';

interface Crossing {
  kind: NonNullable<Edge['crossing']>;
  at: Point;
  /** The direction of travel over it. */
  over: Point;
  span: number;
}

const spanOf = (kind: string): number => (kind === 'canyon' ? 0.25 : 0.18);

const crossingsOf = perPlot((grid, plot): Crossing[] => [
  ...throughCrossing(grid, plot),
  ...plot.hex.edges.flatMap(({ kind, side, crossing }) => {
    const at = towards(grid, plot.centre, side);
    return crossing ? [{ kind: crossing, at, over: heading(plot.centre, at), span: spanOf(kind) }] : [];
  }),
]);

function throughCrossing(grid: HexGrid, plot: Plot): Crossing[] {
  const kind = plot.hex.crossing;
  const wayLines = wayLinesOf(grid, plot);
  const stream = wayLines.find((wayLine) => flows(wayLine.kind));
  if (!kind || !stream) return [];
  const water = wayLines.filter((wayLine) => flows(wayLine.kind)).flatMap(({ line }) => line);
  const span = spanOf(stream.kind);
  const [meeting] = wayLines
    .filter((wayLine) => !flows(wayLine.kind))
    .flatMap(({ line }) => line.map((at, index) => ({ at, over: tangent(line, index) })))
    .map((step) => ({ ...step, gap: Math.min(...water.map((point) => distance(point, step.at))) }))
    .sort((a, b) => a.gap - b.gap);
  if (meeting && meeting.gap < 0.1) return [{ kind, span, at: meeting.at, over: meeting.over }];
  // A marker would hide one in the middle.
  const index = Math.floor(stream.line.length * (plot.markerCount ? 0.85 : 0.5));
  return [{ kind, span, at: stream.line[index] ?? plot.centre, over: perpendicular(tangent(stream.line, index)) }];
}

export function paintCrossings({ ctx, palette, scale }: Tile, land: Land, plots: Plot[]): void {
  const width = lineWidth(scale);
  for (const { kind, at, over, span } of plots.flatMap((plot) => crossingsOf(land.grid, plot))) {
    const middle = wobbled(at);
    const spot = (along: number, aside: number) => plus(plus(middle, over, along * span), perpendicular(over), aside);
    if (kind === 'bridge') {
      const rail = (side: number) => bend(spot(-1.1, side * 0.14), spot(0, side * 0.02), spot(1.1, side * 0.14));
      fill(ctx, [[...rail(1), ...rail(-1).reverse()]], css(palette.road));
      const planks = [-0.6, -0.2, 0.2, 0.6].map((along) => [spot(along, -0.08), spot(along, 0.08)]);
      stroke(ctx, planks, css(palette.roadInk), width * 0.55);
      stroke(ctx, [rail(1), rail(-1)], css(palette.ink), width * 1.6);
    } else {
      const stones = [-0.9, -0.3, 0.3, 0.9].map((along) => [spot(along, -0.025), spot(along, 0.025)]);
      stroke(ctx, stones, css(palette.ink), 0.06 + width * 1.5);
      stroke(ctx, stones, css(palette.road), 0.06);
    }
  }
}
