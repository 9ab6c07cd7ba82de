/** A square map's own picture: whole, or in the tiles of `docs/protocol.md`. */

import type { Tile } from '../../board';
import { type FetchTile, PictureTiles } from '../../canvas/pictureTiles';
import { grown, type Point } from '../../plane';
import { boxAt, squaresUnder } from '../grid';
import { areaOf, type Plan } from '../plan';

/** A picture in one piece. `width` and `height` are in squares. */
export interface WholePicture {
  url: string;
  width: number;
  height: number;
}

export interface Picture {
  /** Paint what has arrived, and send for the rest. */
  paint(tile: Tile, plan: Plan): void;
  /** Marks these squares' part of the picture to be fetched again. */
  outdate(squares: readonly Point[]): void;
}

export class Backdrop implements Picture {
  private readonly image = new Image();

  constructor(private readonly whole: WholePicture) {
    this.image.src = whole.url;
  }

  paint({ ctx, box, repaint }: Tile): void {
    if (this.image.naturalWidth) ctx.drawImage(this.image, 0, 0, this.whole.width, this.whole.height);
    if (!this.image.complete) this.image.addEventListener('load', () => repaint(box), { once: true });
  }

  outdate(): void {
    // A whole picture has no mask.
  }
}

/** Squares along a tile of level 0. */
const SPAN = 4;

export class TiledPicture implements Picture {
  private readonly pictureTiles: PictureTiles;

  constructor(fetchTile: FetchTile) {
    this.pictureTiles = new PictureTiles(fetchTile, SPAN);
  }

  paint(tile: Tile, plan: Plan): void {
    const under = plan.squaresIn(grown(tile.box, 1)).flatMap(squaresUnder);
    const parts = under.map((square) => boxAt(square));
    this.pictureTiles.paint(tile, parts, (box) => areaOf(plan.squaresIn(grown(box, 1))));
  }

  outdate(squares: readonly Point[]): void {
    this.pictureTiles.outdate(squares.map((square) => boxAt(square)));
  }
}
