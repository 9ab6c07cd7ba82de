/** Hexes that show their piece of a picture. */

import type { Tile } from '../../board';
import { css } from '../../canvas/palette';
import { type FetchTile, Tiling } from '../../canvas/pictureTiles';
import { fill, type Line } from '../../canvas/strokes';
import { around, grown, type Point } from '../../plane';
import { corner, SIDES } from '../grid';
import type { Land, Plot } from '../land';
import { stamp } from './glyphCache';
import { emblemOf } from './glyphPlacement';
import { VEIL_STRENGTH } from './terrainColour';

/** Map units along a tile of level 0. */
const SPAN = 2;

const outlineOf = (land: Land, { centre }: Plot): Line => SIDES.map((side) => corner(land.grid, centre, side));

export class Patchwork {
  private readonly tiling: Tiling;

  constructor(
    private readonly land: Land,
    fetchTile: FetchTile,
  ) {
    this.tiling = new Tiling(fetchTile, SPAN);
  }

  paint(tile: Tile, plots: Plot[]): void {
    const parts = plots.map(({ centre }) => around(centre, 1));
    // A tile that is out of date may still hold a hex that has since been hidden.
    tile.ink.save();
    tile.ink.clip(this.areaOf(plots));
    this.tiling.paint(tile, parts, (box) => this.areaOf(this.land.within(grown(box, 1.8))));
    tile.ink.restore();
  }

  outdate(centre: Point): void {
    this.tiling.outdate([around(centre, 1)]);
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
    fill(tile.ink, [outlineOf(land, plot)], css(tile.palette.washes[plot.hex.look], 0.65));
    for (const figure of emblemOf(plot)) stamp(tile, figure, plot.hex.look, false);
  }
}

export function veilUnknown({ ink, palette }: Tile, land: Land, plots: Plot[]): void {
  const unknown = plots.filter(({ hex }) => hex.fog === 'unknown').map((plot) => outlineOf(land, plot));
  fill(ink, unknown, css(palette.veil, VEIL_STRENGTH));
}
