/** Painting terrain glyphs. Each is drawn once at the present size, and then copied to wherever it stands. */

import type { Tile } from '../../board';
import { css, type Look, mix, type Palette } from '../../canvas/palette';
import { seededRandom } from '../../canvas/random';
import { canvasOf, fill, type Line, taperedLine } from '../../canvas/strokes';
import type { Point } from '../../plane';
import * as glyphs from './glyphs';
import { terrainColour } from './terrainColour';

export type GlyphName = keyof typeof glyphs;

/** One glyph on the map. `size` is its width. */
export interface PlacedGlyph {
  glyph: GlyphName;
  size: number;
  variant: number;
  at: Point;
}

/** No glyph reaches further from its origin than this, in its own widths. */
const REACH = { side: 0.75, up: 1.55, down: 0.35 };

/** The width of an ordinary line in map units. It thickens more slowly than the map grows. */
export const lineWidth = (scale: number): number => (0.5 + scale * 0.0135) / scale;

let cache: { dots: number; palette: Palette; stamps: Map<string, HTMLCanvasElement> } | undefined;

/** Paints one glyph on a tile. A `faint` one is in pencil, with no hatching. */
export function stamp(tile: Tile, placed: PlacedGlyph, look: Look, faint: boolean): void {
  const dots = tile.scale * tile.density;
  if (cache?.dots !== dots || cache.palette !== tile.palette) {
    for (const old of cache?.stamps.values() ?? []) old.width = 0;
    cache = { dots, palette: tile.palette, stamps: new Map() };
  }
  const key = `${placed.glyph} ${placed.size} ${placed.variant} ${look} ${faint}`;
  const picture = cache.stamps.get(key) ?? renderGlyph(tile, placed, look, faint);
  cache.stamps.set(key, picture);
  // On whole dots, a stamp stays as sharp as it was drawn.
  const snap = (place: number, edge: number) => edge + Math.round((place - edge) * dots) / dots;
  const left = snap(placed.at.x - REACH.side * placed.size, tile.box.left);
  const top = snap(placed.at.y - REACH.up * placed.size, tile.box.top);
  tile.ctx.drawImage(picture, left, top, picture.width / dots, picture.height / dots);
}

function renderGlyph(
  { scale, density, palette }: Tile,
  placed: PlacedGlyph,
  look: Look,
  faint: boolean,
): HTMLCanvasElement {
  const dots = scale * density * placed.size;
  const ctx = canvasOf(Math.ceil(2 * REACH.side * dots), Math.ceil((REACH.up + REACH.down) * dots));
  ctx.setTransform(dots, 0, 0, dots, REACH.side * dots, REACH.up * dots);
  const base = terrainColour(palette, look, faint);
  const landInk = faint ? palette.pencil : palette.ink;
  const colour = look === 'water' ? palette.waterInk : landInk;
  const paint = css(mix(colour, base, look === 'water' ? 0.3 : palette.recede));
  const width = (lineWidth(scale) / placed.size) * (faint ? 0.8 : 1);
  const draw = (line: Line, weight: number) => fill(ctx, [taperedLine(line, width * weight)], paint);
  const brush: glyphs.Brush = {
    body: (shape, tone) => fill(ctx, [shape], css(mix(base, tone > 0 ? palette.light : palette.shade, Math.abs(tone)))),
    shadow: (shape) => fill(ctx, [shape], css(palette.shade, palette.shadow * (faint ? 0.3 : 1))),
    line: (line, weight = 1) => draw(line, weight),
    hatch: (line) => {
      if (!faint) draw(line, 0.55);
    },
  };
  glyphs[placed.glyph](brush, seededRandom(placed.glyph + placed.variant));
  return ctx.canvas;
}
