/**
 * Painting the terrain's colours, dot by dot on a coarse picture that is then stretched over the tile.
 * Each dot takes its paint from the three nearest hexes, so the cost does not grow with the number of hexes.
 */

import type { Tile } from '../../board';
import { type Colour, type Look, mix, type Palette } from '../../canvas/palette';
import { ease, noise } from '../../canvas/random';
import { canvasOf } from '../../canvas/strokes';
import { grown, type Point } from '../../plane';
import { axial, cellOfAxial } from '../grid';
import type { Land, Plot } from '../land';

/** How far a point strays, to look hand-drawn. Colours and lines stray alike, so a coast follows its water's edge. */
const driftX = (x: number, y: number): number => 0.15 * noise(x * 0.9, y * 0.9) + 0.035 * noise(x * 3.1 + 9, y * 3.1);
const driftY = (x: number, y: number): number =>
  0.15 * noise(x * 0.9 + 40, y * 0.9 + 17) + 0.035 * noise(x * 3.1, y * 3.1 + 61);

/** Where a point of the true grid is drawn. */
export function wobbled(point: Point): Point {
  let { x, y } = point;
  for (let pass = 0; pass < 3; pass++) [x, y] = [point.x - driftX(x, y), point.y - driftY(x, y)];
  return { x, y };
}

const SEEN_STRENGTH = 0.72;
export const VEIL_STRENGTH = 0.36;

/** A terrain's colour. Land that was only seen from afar is paler. Water is not, as it is seldom visited. */
export const terrainColour = (palette: Palette, look: Look, faint: boolean): Colour =>
  mix(palette.paper, palette.terrains[look], faint && look !== 'water' ? SEEN_STRENGTH : 1);

/** One hex's colour and state. Each number is 0 or 1, so that it can be weighed. */
interface Paint {
  colour: Colour;
  shown: number;
  water: number;
  veiled: number;
}

/**
 * Two layers to paint. `under` goes beneath the lines. `over` fades the ink into blank paper, and veils what the group
 * does not know.
 */
export interface ColourLayers {
  under: () => void;
  over: () => void;
}

let scratchCanvas: CanvasRenderingContext2D | undefined;

function pixelsPerDot(scale: number): number {
  if (scale < 4) return 2;
  return scale < 36 ? 3 : 4;
}

export function colourLayers(tile: Tile, land: Land): ColourLayers {
  const { box, scale, palette } = tile;
  const spacing = pixelsPerDot(scale) / scale;
  // Dots lie on one lattice for the whole map, with a spare ring, so that tiles agree where they meet.
  const firstX = Math.floor(box.left / spacing) - 2;
  const firstY = Math.floor(box.top / spacing) - 2;
  const size = Math.ceil((box.right - box.left) / spacing) + 5;
  const under = new ImageData(size, size);
  const over = new ImageData(size, size);
  const paintAt = paintsOf(tile, land);
  const mottling = ease(scale / 24);

  for (let dot = 0; dot < size * size; dot++) {
    const x = (firstX + (dot % size) + 0.5) * spacing;
    const y = (firstY + Math.floor(dot / size) + 0.5) * spacing;
    const at = axial(land.grid, { x: x + driftX(x, y), y: y + driftY(x, y) });
    const q = Math.floor(at.x);
    const r = Math.floor(at.y);
    const far = at.x - q + at.y - r > 1 ? 1 : 0;
    const a = paintAt(q + far, r + far);
    const b = paintAt(q + 1, r);
    const c = paintAt(q, r + 1);
    // Squared weights give borders that follow the curves drawn round hex corners.
    let nearA = (at.x - q + at.y - r - 1) ** 2;
    let nearB = (far ? 1 - at.y + r : at.x - q) ** 2;
    let nearC = (far ? 1 - at.x + q : at.y - r) ** 2;
    const sum = nearA + nearB + nearC;
    nearA /= sum;
    nearB /= sum;
    nearC /= sum;

    const shown = nearA * a.shown + nearB * b.shown + nearC * c.shown;
    if (shown === 0) {
      put(under, dot, palette.paper, 1);
      put(over, dot, palette.paper, 1);
      continue;
    }
    const grain = noise(x * 7.3 + y, y * 7.3 - x);
    const blank = 1 - ease((shown - 0.1 + grain * 0.05) / 0.42);
    const veil = VEIL_STRENGTH * ease((nearA * a.veiled + nearB * b.veiled + nearC * c.veiled) / shown / 0.4 - 0.75);
    const cover = blank + veil * (1 - blank);
    if (cover) put(over, dot, mix(palette.veil, palette.paper, blank / cover), cover);

    const sea = (nearA * a.water + nearB * b.water + nearC * c.water) / shown;
    // Lands run into each other, but all of them stop short at the water.
    const wet = ease((sea - 0.42) / 0.16);
    const partA = nearA * nearA * (a.water ? wet : (1 - wet) * a.shown);
    const partB = nearB * nearB * (b.water ? wet : (1 - wet) * b.shown);
    const partC = nearC * nearC * (c.water ? wet : (1 - wet) * c.shown);
    const parts = partA + partB + partC;
    // Pigment gathers where a colour ends, and dries unevenly within it.
    const pooling = Math.min(sea, 1 - sea) * 0.6 + shown * (1 - shown) * 0.7;
    const blotch = 0.15 * noise(x * 0.55 + 5, y * 0.55) + 0.1 * noise(x * 1.9 + y, y * 1.9 - x + 30) + 0.05 * grain;
    const pigment = 0.92 + (pooling + blotch) * mottling;
    for (const channel of [0, 1, 2] as const) {
      const paint = (partA * a.colour[channel] + partB * b.colour[channel] + partC * c.colour[channel]) / parts;
      under.data[dot * 4 + channel] = palette.paper[channel] + (paint - palette.paper[channel]) * pigment;
    }
    under.data[dot * 4 + 3] = 255;
  }

  const lay = (picture: ImageData) => () => {
    scratchCanvas ??= canvasOf(size, size);
    scratchCanvas.canvas.width = scratchCanvas.canvas.height = size;
    scratchCanvas.putImageData(picture, 0, 0);
    tile.ctx.drawImage(scratchCanvas.canvas, firstX * spacing, firstY * spacing, size * spacing, size * spacing);
  };
  return { under: lay(under), over: lay(over) };
}

function put({ data }: ImageData, dot: number, colour: Colour, alpha: number): void {
  data[dot * 4] = colour[0];
  data[dot * 4 + 1] = colour[1];
  data[dot * 4 + 2] = colour[2];
  data[dot * 4 + 3] = alpha * 255;
}

/** Gives the paint of a hex near the tile, by its axial place. */
function paintsOf(tile: Tile, land: Land): (q: number, r: number) => Paint {
  const { palette } = tile;
  const blank: Paint = { colour: palette.paper, shown: 0, water: 0, veiled: 0 };
  const paintOf = ({ hex: { look, fog } }: Plot): Paint => ({
    colour: terrainColour(palette, look, fog === 'seen'),
    shown: 1,
    water: look === 'water' ? 1 : 0,
    veiled: fog === 'unknown' ? 1 : 0,
  });
  const { left, top, right, bottom } = grown(tile.box, 3 + 12 / tile.scale);
  const first = axial(land.grid, { x: left, y: top });
  const last = axial(land.grid, { x: right, y: bottom });
  const lines = Math.ceil(last.x - first.x) + 1;
  const firstQ = Math.floor(first.x);
  const firstR = Math.floor(first.y - lines / 2);
  const paints = new Array<Paint | undefined>(lines * lines * 2);
  const mixAt = (q: number, r: number): Paint => {
    const plot = land.at(cellOfAxial(land.grid, q, r));
    return plot && !plot.hex.patch ? paintOf(plot) : blank;
  };
  return (q, r) => (paints[(r - firstR) * lines + q - firstQ] ??= mixAt(q, r));
}
