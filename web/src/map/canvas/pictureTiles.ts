/** A map's picture, fetched in the tiles of `docs/protocol.md`. */

import type { Tile } from '../board';
import { type Box, overlap } from '../plane';

export type FetchTile = (level: number, x: number, y: number) => Promise<Blob>;

/** The shape of what is known in and around a box. */
type Area = (box: Box) => Path2D;
type Address = [level: number, x: number, y: number];

const LEVELS = [0, 1, 2, 3, 4];
const SIDE = 256;
/** How many tiles are kept: more than fill a 4K screen. The least lately used go first. */
const MOST_PIECES = 600;

interface Piece {
  address: Address;
  box: Box;
  /** `area` is what was known when it was sent for. The rest of it is blank, and must not show. */
  held?: { bitmap: ImageBitmap; area: Path2D };
  /** The request whose answer is wanted, or that was answered. With none, the piece is out of date. */
  request?: Promise<ImageBitmap>;
}

export class PictureTiles {
  private readonly pieces = new Map<string, Piece>();

  /** A tile of level 0 is `span` map units each way. */
  constructor(
    private readonly fetchTile: FetchTile,
    private readonly span: number,
  ) {}

  /** Paint what has arrived of these parts, and send for the rest. */
  paint(tile: Tile, parts: readonly Box[], area: Area): void {
    const fitting = Math.floor(Math.log2(SIDE / this.span / (tile.scale * tile.density)) + 0.3);
    const level = Math.min(LEVELS.length - 1, Math.max(0, fitting));
    const shown = parts.filter((part) => overlap(part, tile.box));
    const wanted = [...this.under(shown, level).values()].map((address) => this.pieceAt(address));
    for (const piece of wanted) if (!piece.request) void this.fetch(piece, area, tile.repaint);
    if (wanted.some((piece) => !piece.held)) {
      const others = [...this.pieces.values()].filter(
        ({ address, box }) => address[0] !== level && overlap(box, tile.box),
      );
      for (const piece of others.sort((a, b) => b.address[0] - a.address[0])) lay(tile, piece);
    }
    for (const piece of wanted) lay(tile, piece);
  }

  /** Marks the tiles under these parts to be fetched again. */
  outdate(parts: readonly Box[]): void {
    if (!this.pieces.size) return;
    for (const level of LEVELS) {
      for (const name of this.under(parts, level).keys()) delete this.pieces.get(name)?.request;
    }
  }

  /** The addresses of the tiles under these parts, by name. */
  private under(parts: readonly Box[], level: number): Map<string, Address> {
    const span = this.span << level;
    const found = new Map<string, Address>();
    for (const { left, top, right, bottom } of parts) {
      for (let x = Math.floor(left / span); x * span < right; x++) {
        for (let y = Math.floor(top / span); y * span < bottom; y++) found.set([level, x, y].join(), [level, x, y]);
      }
    }
    return found;
  }

  private pieceAt(address: Address): Piece {
    const [level, x, y] = address;
    const name = address.join();
    const span = this.span << level;
    const box = { left: x * span, top: y * span, right: (x + 1) * span, bottom: (y + 1) * span };
    const piece = this.pieces.get(name) ?? { address, box };
    this.pieces.delete(name);
    this.pieces.set(name, piece);
    for (const [oldest, { held }] of this.pieces) {
      if (this.pieces.size <= MOST_PIECES) break;
      held?.bitmap.close();
      this.pieces.delete(oldest);
    }
    return piece;
  }

  private async fetch(piece: Piece, known: Area, repaint: Tile['repaint']): Promise<void> {
    const { address, box } = piece;
    const area = known(box);
    const sent = this.fetchTile(...address);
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

function lay({ ctx, box: frame, scale, density }: Tile, { box, held }: Piece): void {
  if (!held) return;
  // Edges that fall on whole dots leave no seam between pieces.
  const snap = (at: number, origin: number) => origin + Math.round((at - origin) * scale * density) / (scale * density);
  const left = snap(box.left, frame.left);
  const top = snap(box.top, frame.top);
  ctx.save();
  ctx.clip(held.area);
  ctx.drawImage(held.bitmap, left, top, snap(box.right, frame.left) - left, snap(box.bottom, frame.top) - top);
  ctx.restore();
}
