/** Glyphs drawn once at the present size, then stamped wherever they stand. */

import type { Tile } from '../../board';
import { css, type Look, mix, type Palette } from '../../canvas/palette';
import { chanceOf } from '../../canvas/random';
import { canvasOf, fill, type Line, nib } from '../../canvas/strokes';
import type { Point } from '../../plane';
import * as glyphs from './glyphs';
import { washOf } from './terrainColour';

export type GlyphName = keyof typeof glyphs;

/** One glyph on the map. `size` is its width. */
export interface Figure {
  glyph: GlyphName;
  size: number;
  variant: number;
  at: Point;
}

/** No glyph reaches further from its origin than this, in its own widths. */
const REACH = { side: 0.75, up: 1.55, down: 0.35 };

/** The width of an ordinary line in map units. It thickens more slowly than the map grows. */
export const lineWidth = (scale: number): number => (0.5 + scale * 0.0135) / scale;

let drawer: { dots: number; palette: Palette; stamps: Map<string, HTMLCanvasElement> } | undefined;

/** `sketchy` draws in pencil, with no hatching. */
export function stamp(tile: Tile, figure: Figure, look: Look, sketchy: boolean): void {
  const dots = tile.scale * tile.density;
  if (drawer?.dots !== dots || drawer.palette !== tile.palette) {
    for (const old of drawer?.stamps.values() ?? []) old.width = 0;
    drawer = { dots, palette: tile.palette, stamps: new Map() };
  }
  const key = `${figure.glyph} ${figure.size} ${figure.variant} ${look} ${sketchy}`;
  const picture = drawer.stamps.get(key) ?? carve(tile, figure, look, sketchy);
  drawer.stamps.set(key, picture);
  // On whole dots, a stamp stays as sharp as it was drawn.
  const snap = (place: number, edge: number) => edge + Math.round((place - edge) * dots) / dots;
  const left = snap(figure.at.x - REACH.side * figure.size, tile.box.left);
  const top = snap(figure.at.y - REACH.up * figure.size, tile.box.top);
  tile.ink.drawImage(picture, left, top, picture.width / dots, picture.height / dots);
}

function carve({ scale, density, palette }: Tile, figure: Figure, look: Look, sketchy: boolean): HTMLCanvasElement {
  const dots = scale * density * figure.size;
  const ink = canvasOf(Math.ceil(2 * REACH.side * dots), Math.ceil((REACH.up + REACH.down) * dots));
  ink.setTransform(dots, 0, 0, dots, REACH.side * dots, REACH.up * dots);
  const wash = washOf(palette, look, sketchy);
  const colour = look === 'water' ? palette.waterInk : sketchy ? palette.pencil : palette.ink;
  const paint = css(mix(colour, wash, look === 'water' ? 0.3 : palette.recede));
  const width = (lineWidth(scale) / figure.size) * (sketchy ? 0.8 : 1);
  const draw = (line: Line, weight: number) => fill(ink, [nib(line, width * weight)], paint);
  const hand: glyphs.Hand = {
    body: (shape, tone) => fill(ink, [shape], css(mix(wash, tone > 0 ? palette.light : palette.shade, Math.abs(tone)))),
    shadow: (shape) => fill(ink, [shape], css(palette.shade, palette.shadow * (sketchy ? 0.3 : 1))),
    line: (line, weight = 1) => draw(line, weight),
    hatch: (line) => sketchy || draw(line, 0.55),
  };
  glyphs[figure.glyph](hand, chanceOf(figure.glyph + figure.variant));
  return ink.canvas;
}
