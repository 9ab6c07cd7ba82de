/** The order in which a tile of a hex map is painted. The further out, the less is drawn. */

import type { Tile } from '../../board';
import { paintGrain } from '../../canvas/paperGrain';
import { grown } from '../../plane';
import type { Land, Plot } from '../land';
import {
  paintFrontier,
  paintGrid,
  paintLabels,
  paintMappedFrames,
  paintOutlines,
  paintRegions,
  paintVisits,
} from './annotations';
import { paintCrossings } from './crossings';
import { stamp } from './glyphCache';
import { glyphsOf, singleGlyphOf } from './glyphPlacement';
import { type HexPicture, tintTerrain, veilUnknown } from './picture';
import { colourLayers } from './terrainColour';
import { paintCanyons, paintCliffs, paintCoasts, paintRivers, paintRoads } from './ways';

/** The scales from which ways are drawn, then a glyph to a hex, then all of a hex's glyphs. */
const FROM_SCALE = { ways: 5, singleGlyph: 10, glyphs: 22 };

export function paintHexTile(tile: Tile, land: Land, picture: HexPicture | null): void {
  const plots = land.within(grown(tile.box, 1.8));
  const drawn = plots.filter(({ hex }) => !hex.patch);
  const pictured = plots.filter(({ hex }) => hex.patch);
  const colours = colourLayers(tile, land);
  colours.under();
  if (tile.scale >= FROM_SCALE.ways) paintCoasts(tile, land, drawn);
  if (tile.scale >= FROM_SCALE.singleGlyph) paintGlyphs(tile, land, drawn);
  paintWays(tile, land, drawn);
  colours.over();
  if (pictured.length) {
    picture?.paint(tile, pictured);
    if (tile.regions) tintTerrain(tile, land, pictured);
    paintWays(tile, land, pictured);
    if (tile.fog) veilUnknown(tile, land, pictured);
  }
  paintGrid(tile, land);
  if (tile.numbered) paintOutlines(tile, land, plots);
  paintMappedFrames(tile, land, plots);
  paintVisits(tile, land, plots);
  if (tile.fog) paintFrontier(tile, land, plots);
  paintLabels(tile, land, plots);
  if (tile.regions) paintRegions(tile, land, plots);
  paintGrain(tile);
}

function paintWays(tile: Tile, land: Land, plots: Plot[]): void {
  if (tile.scale < FROM_SCALE.ways) return;
  const crossed = plots.filter(({ hex }) => hex.ways.length || hex.edges.length);
  for (const layer of [paintCanyons, paintCliffs, paintRivers, paintRoads, paintCrossings]) layer(tile, land, crossed);
}

/** Paints terrain glyphs from north to south, so that what is nearer stands in front. */
function paintGlyphs(tile: Tile, land: Land, plots: Plot[]): void {
  const standing = plots.flatMap((plot) => {
    const glyphs = tile.scale >= FROM_SCALE.glyphs ? glyphsOf(land.grid, plot) : singleGlyphOf(plot);
    return glyphs.map((placed) => ({ placed, hex: plot.hex }));
  });
  standing.sort((a, b) => a.placed.at.y - b.placed.at.y);
  for (const { placed, hex } of standing) stamp(tile, placed, hex.look, hex.fog === 'seen');
}
