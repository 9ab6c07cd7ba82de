/** The order in which a tile of a hex map is painted. The further out, the less is drawn. */

import type { Tile } from '../../board';
import { layGrain } from '../../canvas/paperGrain';
import { grown } from '../../plane';
import type { Land, Plot } from '../land';
import { annotate, frameMapped, ruleFrontier, ruleGrid, ruleRegions } from './annotations';
import { inkCrossings } from './crossings';
import { stamp } from './glyphCache';
import { emblemOf, figuresOf } from './glyphPlacement';
import { type Patchwork, tintTerrain, veilUnknown } from './picture';
import { mixWashes } from './terrainColour';
import { inkCanyons, inkCliffs, inkCoasts, inkRivers, inkRoads } from './ways';

/** The scales from which ways are drawn, then a glyph to a hex, then all of a hex's glyphs. */
const FROM_SCALE = { ways: 5, emblems: 10, figures: 22 };

export function paintLand(tile: Tile, land: Land, patchwork: Patchwork | null): void {
  const plots = land.within(grown(tile.box, 1.8));
  const [drawn, pictured] = [plots.filter(({ hex }) => !hex.patch), plots.filter(({ hex }) => hex.patch)];
  const washes = mixWashes(tile, land);
  washes.under();
  if (tile.scale >= FROM_SCALE.ways) inkCoasts(tile, land, drawn);
  if (tile.scale >= FROM_SCALE.emblems) inkTerrain(tile, land, drawn);
  inkWays(tile, land, drawn);
  washes.over();
  if (pictured.length) {
    patchwork?.paint(tile, pictured);
    if (tile.regions) tintTerrain(tile, land, pictured);
    inkWays(tile, land, pictured);
    if (tile.fog) veilUnknown(tile, land, pictured);
  }
  ruleGrid(tile, land);
  frameMapped(tile, land, plots);
  annotate(tile, land, plots);
  if (tile.fog) ruleFrontier(tile, land, plots);
  if (tile.regions) ruleRegions(tile, land, plots);
  layGrain(tile);
}

function inkWays(tile: Tile, land: Land, plots: Plot[]): void {
  if (tile.scale < FROM_SCALE.ways) return;
  const crossed = plots.filter(({ hex }) => hex.ways.length || hex.edges.length);
  for (const layer of [inkCanyons, inkCliffs, inkRivers, inkRoads, inkCrossings]) layer(tile, land, crossed);
}

/** From north to south, so that what is nearer stands in front. */
function inkTerrain(tile: Tile, land: Land, plots: Plot[]): void {
  const standing = plots.flatMap((plot) => {
    const figures = tile.scale >= FROM_SCALE.figures ? figuresOf(land.grid, plot) : emblemOf(plot);
    return figures.map((figure) => ({ figure, hex: plot.hex }));
  });
  standing.sort((a, b) => a.figure.at.y - b.figure.at.y);
  for (const { figure, hex } of standing) stamp(tile, figure, hex.look, hex.fog === 'seen');
}
