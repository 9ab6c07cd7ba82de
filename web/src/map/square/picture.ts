/** A square map's own picture: whole, or in the tiles of `docs/protocol.md`. */

import type { Tile } from '../board';
import { type Box, grown, overlap, type Point } from '../plane';
import { areaOf, type Plan } from './plan';
import { boxAt, squaresUnder } from './squares';

export type FetchTile = (level: number, x: number, y: number) => Promise<Blob>;

/** `width` and `height` are in squares. */
export interface WholePicture {
  url: string;
  width: number;
  height: number;
}

export interface Picture {
  /** Paint what has arrived, and send for the rest. */
  paint(tile: Tile, plan: Plan): void;
  /** These squares are no longer masked as they were. */
  outdate(squares: readonly Point[]): void;
}

export class Backdrop implements Picture {
  private readonly image = new Image();

  constructor(private readonly whole: WholePicture) {
    this.image.src = whole.url;
  }

  paint({ ink, box, repaint }: Tile): void {
    if (this.image.naturalWidth) ink.drawImage(this.image, 0, 0, this.whole.width, this.whole.height);
    if (!this.image.complete) this.image.addEventListener('load', () => repaint(box), { once: true });
  }

  outdate(): void {
    // A whole picture has no mask.
  }
}

const LEVELS = [0, 1, 2, 3, 4];
const FINEST_DOTS_PER_SQUARE = 64;
/** More than fill a 4K screen. The least lately used go first. */
const MOST_PIECES = 600;

const spanAt = (level: number): number => 4 << level;
const nameOf = (level: number, { x, y }: Point): string =>
  [level, Math.floor(x / spanAt(level)), Math.floor(y / spanAt(level))].join();

interface Piece {
  level: number;
  box: Box;
  /** `area` is what was known when it was sent for. The rest of it is black, and must not show. */
  held?: { bitmap: ImageBitmap; area: Path2D };
  /** The request whose answer is wanted, or that was answered. With none, the piece is out of date. */
  request?: Promise<ImageBitmap>;
}

export class Mosaic implements Picture {
  private readonly pieces = new Map<string, Piece>();

  constructor(private readonly fetchTile: FetchTile) {}

  paint(tile: Tile, plan: Plan): void {
    const fitting = Math.floor(Math.log2(FINEST_DOTS_PER_SQUARE / (tile.scale * tile.density)) + 0.3);
    const level = Math.min(LEVELS.length - 1, Math.max(0, fitting));
    const under = plan.squaresIn(grown(tile.box, 1)).flatMap(squaresUnder);
    const shown = under.filter((square) => overlap(boxAt(square), tile.box));
    const squares = new Map(shown.map((square) => [nameOf(level, square), square]));
    const wanted = [...squares.values()].map((square) => this.pieceAt(level, square));
    for (const piece of wanted) if (!piece.request) void this.fetch(piece, plan, tile.repaint);
    if (wanted.some((piece) => !piece.held)) {
      const others = [...this.pieces.values()].filter((piece) => piece.level !== level && overlap(piece.box, tile.box));
      for (const piece of others.sort((a, b) => b.level - a.level)) lay(tile, piece);
    }
    for (const piece of wanted) lay(tile, piece);
  }

  outdate(squares: readonly Point[]): void {
    if (!this.pieces.size) return;
    for (const square of squares) {
      for (const level of LEVELS) delete this.pieces.get(nameOf(level, square))?.request;
    }
  }

  private pieceAt(level: number, square: Point): Piece {
    const [name, span] = [nameOf(level, square), spanAt(level)];
    const corner = { x: Math.floor(square.x / span) * span, y: Math.floor(square.y / span) * span };
    const piece = this.pieces.get(name) ?? { level, box: boxAt(corner, span) };
    this.pieces.delete(name);
    this.pieces.set(name, piece);
    for (const [oldest, { held }] of this.pieces) {
      if (this.pieces.size <= MOST_PIECES) break;
      held?.bitmap.close();
      this.pieces.delete(oldest);
    }
    return piece;
  }

  private async fetch(piece: Piece, plan: Plan, repaint: Tile['repaint']): Promise<void> {
    const { level, box } = piece;
    const area = areaOf(plan.squaresIn(grown(box, 1)));
    const sent = this.fetchTile(level, box.left / spanAt(level), box.top / spanAt(level));
    const request = (piece.request = sent.then((blob) => createImageBitmap(blob)));
    const bitmap = await request.catch(() => null);
    if (piece.request !== request) return bitmap?.close();
    if (bitmap) {
      piece.held?.bitmap.close();
      piece.held = { bitmap, area };
      repaint(box);
    } else {
      // It is sent for again when this part is next painted, as it is when a lost connection returns.
      delete piece.request;
    }
  }
}

function lay({ ink, box: frame, scale, density }: Tile, { box, held }: Piece): void {
  if (!held) return;
  // Edges that fall on whole dots leave no seam between pieces.
  const snap = (at: number, origin: number) => origin + Math.round((at - origin) * scale * density) / (scale * density);
  const [left, top] = [snap(box.left, frame.left), snap(box.top, frame.top)];
  ink.save();
  ink.clip(held.area);
  ink.drawImage(held.bitmap, left, top, snap(box.right, frame.left) - left, snap(box.bottom, frame.top) - top);
  ink.restore();
}
