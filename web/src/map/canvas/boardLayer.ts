/** The Leaflet layer that has a board paint itself on canvas tiles. */

import { type Coords, GridLayer } from 'leaflet';

import type { Board, Style } from '../board';
import { type Box, overlap } from '../plane';
import { scaleAt } from '../viewport/viewport';
import { canvasOf } from './strokes';

const SIZE = 256;
/** Tiles are opaque and overlap by this much, so that no seam shows where a CSS pixel is not a whole number of dots. */
const BLEED = 4;

interface Piece {
  ctx: CanvasRenderingContext2D;
  box: Box;
  scale: number;
}

export class BoardLayer extends GridLayer {
  private readonly pieces = new Map<HTMLElement, Piece>();
  private readonly late: Box[] = [];
  private dotsPerPixel = devicePixelRatio;

  constructor(
    private readonly board: Board,
    private style: Style,
  ) {
    super({ tileSize: SIZE, keepBuffer: 1, updateWhenIdle: false, updateWhenZooming: false, updateInterval: 80 });
    this.on('tileunload', ({ tile }) => {
      const piece = this.pieces.get(tile);
      // Safari counts a canvas against its memory limit until it is emptied.
      if (piece) piece.ctx.canvas.width = 0;
      this.pieces.delete(tile);
    });
  }

  /** Redraws if the window has moved to a screen of another pixel density. */
  sharpen(): void {
    if (this.dotsPerPixel === devicePixelRatio) return;
    this.dotsPerPixel = devicePixelRatio;
    this.redraw();
  }

  restyle(style: Style): void {
    this.style = style;
    this.repaint();
  }

  /** Paint again, in place, the tiles that touch these parts, or all of them. */
  repaint(parts?: readonly Box[]): void {
    for (const piece of this.pieces.values()) {
      if (!parts || parts.some((part) => overlap(part, piece.box))) this.paint(piece);
    }
  }

  protected override createTile({ x, y, z }: Coords): HTMLElement {
    const scale = scaleAt(z);
    const side = SIZE + BLEED;
    const dots = Math.round(side * Math.min(devicePixelRatio, 3));
    const left = (x * SIZE) / scale;
    const top = (y * SIZE) / scale;
    const box = { left, top, right: left + side / scale, bottom: top + side / scale };
    const piece = { ctx: canvasOf(dots, dots), box, scale };
    piece.ctx.canvas.style.width = piece.ctx.canvas.style.height = `${side}px`;
    const tile = document.createElement('div');
    tile.append(piece.ctx.canvas);
    this.pieces.set(tile, piece);
    this.paint(piece);
    return tile;
  }

  /** Parts that arrive within one frame are painted together. */
  private repaintSoon(part: Box): void {
    this.late.push(part);
    if (this.late.length === 1) requestAnimationFrame(() => this.repaint(this.late.splice(0)));
  }

  private paint({ ctx, box, scale }: Piece): void {
    const density = ctx.canvas.width / (SIZE + BLEED);
    const dots = scale * density;
    ctx.setTransform(dots, 0, 0, dots, -box.left * dots, -box.top * dots);
    this.board.paint({ ...this.style, ctx, box, scale, density, repaint: (part) => this.repaintSoon(part) });
  }
}
