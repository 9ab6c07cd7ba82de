/** Inking coasts, canyons, rivers, cliffs and roads. All banks go down before any water, so that streams merge. */

import type { Way } from '../../api/types';
import type { Tile } from '../board';
import { noise } from '../chance';
import { css, mix } from '../palette';
import { fill, type Line, ribbon, stroke } from '../pen';
import { across, beside, between, plus, tangent } from '../plane';
import { coursesOf } from './courses';
import type { Land, Plot } from './land';
import { edgesOf, shoreOf } from './rims';
import { lineWidth } from './stamps';
import { drawn } from './wash';

/** Below this scale a way is one plain line. */
const DETAIL_FROM_SCALE = 13;

interface Stream {
  line: Line;
  rises: boolean;
}

const inked = (line: Line): Line => line.map(drawn);

function streamsOf(land: Land, plots: Plot[], kind: Way['kind']): Stream[] {
  return plots
    .flatMap((plot) => [
      ...coursesOf(land.grid, plot).filter((course) => course.kind === kind),
      ...(kind === 'river' || kind === 'canyon' ? edgesOf(land, plot, kind) : []).map((line) => ({
        line,
        rises: false,
      })),
    ])
    .map(({ line, rises }) => ({ line: inked(line), rises }));
}

/** Fill streams at a width, which grows from nothing at a spring, plus a margin on each bank. */
function pour({ ink }: Tile, streams: Stream[], colour: string, width: number, margin = 0): void {
  const [springs, rest] = [streams.filter(({ rises }) => rises), streams.filter(({ rises }) => !rises)];
  const swell = (along: number) => width * along + 2 * margin * Math.min(1, 0.3 + along * 3);
  fill(
    ink,
    springs.map(({ line }) => ribbon(line, swell)),
    colour,
  );
  stroke(
    ink,
    rest.map(({ line }) => line),
    colour,
    width + 2 * margin,
  );
}

/** Short strokes from each point of a line towards its right, or its left if `length` is negative. */
function hachures(line: Line, length: number): Line[] {
  return line.map((point, index) => {
    const reach = length * (0.75 + 0.5 * noise(point.x * 23, point.y * 23));
    return [point, plus(point, across(tangent(line, index)), reach)];
  });
}

export function inkCoasts({ ink, palette, scale }: Tile, land: Land, plots: Plot[]): void {
  const shores = plots.flatMap((plot) => shoreOf(land, plot));
  const width = lineWidth(scale);
  const offshore = (by: number) => shores.map((line) => inked(beside(line, () => by)));
  if (scale >= DETAIL_FROM_SCALE) {
    const ripple = (part: number) => css(mix(palette.washes.water, palette.waterInk, part));
    stroke(ink, offshore(0.09), ripple(0.55), width * 0.6);
    stroke(ink, offshore(0.2), ripple(0.35), width * 0.55, [0.22, 0.07]);
  }
  stroke(ink, shores.map(inked), css(mix(palette.ink, palette.waterInk, 0.4)), width * 1.35);
}

export function inkCanyons(tile: Tile, land: Land, plots: Plot[]): void {
  const { ink, palette, scale } = tile;
  const canyons = streamsOf(land, plots, 'canyon');
  const width = lineWidth(scale);
  const rims = canyons.flatMap(({ line, rises }) =>
    [1, -1].map((bank) => ({ bank, rim: beside(line, (along) => bank * 0.14 * (rises ? along : 1)) })),
  );
  pour(tile, canyons, css(palette.ink), 0.28, width);
  pour(tile, canyons, css(mix(palette.rock, palette.washes.desert, 0.55)), 0.28);
  if (scale >= DETAIL_FROM_SCALE) {
    stroke(
      ink,
      rims.flatMap(({ rim, bank }) => hachures(rim, -bank * 0.09)),
      css(palette.ink, 0.8),
      width * 0.6,
    );
  }
  pour(tile, canyons, css(palette.rock), 0.08);
}

export function inkRivers(tile: Tile, land: Land, plots: Plot[]): void {
  const { palette, scale } = tile;
  const rivers = streamsOf(land, plots, 'river');
  if (scale < DETAIL_FROM_SCALE)
    return pour(tile, rivers, css(mix(palette.washes.water, palette.waterInk, 0.55)), 1.4 / scale);
  const width = lineWidth(scale);
  pour(tile, rivers, css(palette.waterInk), 0.115, width * 0.8);
  pour(tile, rivers, css(palette.river), 0.115);
}

/** A map does not say which side of a cliff is the higher, so its face is drawn towards the reader. */
export function inkCliffs({ ink, palette, scale }: Tile, land: Land, plots: Plot[]): void {
  const cliffs = plots.flatMap((plot) => edgesOf(land, plot, 'cliff')).map(inked);
  const width = lineWidth(scale);
  const teeth = cliffs.flatMap((line) =>
    line.slice(1).map((point, index) => {
      const before = line[index] ?? point;
      const out = across(tangent(line, index));
      const reach = (out.y + out.x * 0.2 > 0 ? 1 : -1) * (0.15 + 0.07 * noise(point.x * 19, point.y * 19));
      return [before, plus(between(before, point), out, reach), between(before, point, 0.7)];
    }),
  );
  fill(ink, teeth, css(palette.ink, 0.85));
  stroke(ink, cliffs, css(palette.ink), width * 1.7);
}

export function inkRoads(tile: Tile, land: Land, plots: Plot[]): void {
  const { ink, palette, scale } = tile;
  const width = lineWidth(scale);
  const paths = streamsOf(land, plots, 'path').map(({ line }) => line);
  const roads = streamsOf(land, plots, 'road');
  stroke(ink, paths, css(palette.paper, 0.3), width * 4);
  stroke(ink, paths, css(palette.path), width * 1.45, [width * 4, width * 4]);
  if (scale < DETAIL_FROM_SCALE) return pour(tile, roads, css(palette.path), 1.3 / scale);
  pour(tile, roads, css(palette.roadInk), 0.07, width * 0.8);
  pour(tile, roads, css(palette.road), 0.07);
}
