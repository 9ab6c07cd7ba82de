/** Painting the hexes that show their piece of an imported picture. */

import type { Tile } from '../../board';
import { css } from '../../canvas/palette';
import { type FetchTile, PictureTiles } from '../../canvas/pictureTiles';
import { fill, type Line } from '../../canvas/strokes';
import { around, grown, type Point } from '../../plane';
import { corner, SIDES } from '../grid';
import type { Land, Plot } from '../land';
import { stamp } from './glyphCache';
import { singleGlyphOf } from './glyphPlacement';
import { VEIL_STRENGTH } from './terrainColour';

/** Map units along a tile of level 0. */
const SPAN = 2;

const outlineOf = (land: Land, { centre }: Plot): Line => SIDES.map((side) => corner(land.grid, centre, side));

export class HexPicture {
  private readonly pictureTiles: PictureTiles;

  constructor(
    private readonly land: Land,
    fetchTile: FetchTile,
  ) {
    this.pictureTiles = new PictureTiles(fetchTile, SPAN);
  }

  paint(tile: Tile, plots: Plot[]): void {
    const parts = plots.map(({ centre }) => around(centre, 1));
    // A tile that is out of date may still hold a hex that has since been hidden.
    tile.ctx.save();
    tile.ctx.clip(this.areaOf(plots));
    this.pictureTiles.paint(tile, parts, (box) => this.areaOf(this.land.within(grown(box, 1.8))));
    tile.ctx.restore();
  }

  outdate(centre: Point): void {
    this.pictureTiles.outdate([around(centre, 1)]);
  }

  private areaOf(plots: Plot[]): Path2D {
    const area = new Path2D();
    for (const plot of plots.filter(({ hex }) => hex.patch)) {
      outlineOf(this.land, plot).forEach(({ x, y }, index) => (index ? area.lineTo(x, y) : area.moveTo(x, y)));
    }
    return area;
  }
}

/** While the GM paints, what each hex counts as. Plains are left clear, since every hex starts as that. */
export function tintTerrain(tile: Tile, land: Land, plots: Plot[]): void {
  for (const plot of plots.filter(({ hex }) => hex.look !== 'plains')) {
    fill(tile.ctx, [outlineOf(land, plot)], css(tile.palette.terrains[plot.hex.look], 0.65));
    for (const placed of singleGlyphOf(plot)) stamp(tile, placed, plot.hex.look, false);
  }
}

export function veilUnknown({ ctx, palette }: Tile, land: Land, plots: Plot[]): void {
  const unknown = plots.filter(({ hex }) => hex.fog === 'unknown').map((plot) => outlineOf(land, plot));
  fill(ctx, unknown, css(palette.veil, VEIL_STRENGTH));
}
