/** Placing a hex's terrain glyphs: scattered by its own seed, clear of its ways, its edges and its markers. */

import type { HexGrid } from '../../../api/types';
import type { Look } from '../../canvas/palette';
import { seededRandom } from '../../canvas/random';
import { distance, plus, type Point } from '../../plane';
import { APOTHEM, SIDES, towards } from '../grid';
import { perPlot, type Plot } from '../land';
import type { GlyphName, PlacedGlyph } from './glyphCache';
import { wobbled } from './terrainColour';
import { wayLinesOf } from './wayLines';

/** A glyph, its width, and how many of it to place at most. */
type Quota = [glyph: GlyphName, size: number, most: number];

/**
 * The glyphs of each terrain, largest first. The small ones fill what room is left, so a hex full of rivers still shows
 * its terrain.
 */
// prettier-ignore
const QUOTAS: Record<Look, Quota[]> = {
  plains: [['tuft', 0.2, 4], ['tuft', 0.14, 3], ['specks', 0.16, 4]],
  farmland: [['field', 0.56, 5], ['field', 0.38, 4], ['tuft', 0.13, 2]],
  hills: [['hill', 0.86, 2], ['hill', 0.62, 3], ['hill', 0.44, 2], ['tuft', 0.12, 2]],
  forest: [['tree', 0.42, 7], ['tree', 0.33, 8]],
  'deep forest': [['fir', 0.38, 14], ['fir', 0.29, 14]],
  jungle: [['palm', 0.58, 5], ['palm', 0.42, 3], ['fern', 0.3, 7]],
  swamp: [['reeds', 0.44, 4], ['reeds', 0.3, 2], ['puddle', 0.26, 6]],
  desert: [['dune', 0.88, 2], ['dune', 0.56, 2], ['specks', 0.18, 6]],
  snow: [['drift', 0.66, 3], ['flake', 0.15, 5]],
  mountains: [['peak', 1.2, 1], ['peak', 0.8, 2], ['peak', 0.56, 2], ['peak', 0.42, 2]],
  water: [['wave', 0.42, 2], ['wave', 0.3, 1]],
};

/** In a glyph's own widths: how far its middle is above its foot, and how far others must keep from that middle. */
// prettier-ignore
const FOOTPRINTS: Record<GlyphName, [middle: number, room: number]> = {
  tuft: [0.3, 1.1], specks: [0.1, 0.9], field: [0.2, 0.47], hill: [0.15, 0.33], tree: [0.5, 0.42], fir: [0.55, 0.38],
  palm: [0.55, 0.39], fern: [0.25, 0.45], reeds: [0.25, 0.58], puddle: [0.1, 0.6], dune: [0.1, 0.36],
  drift: [0.05, 0.4], flake: [0.3, 1], peak: [0.3, 0.3], wave: [0.1, 0.85],
};

/** From far off a hex has room for one glyph, of this width. */
// prettier-ignore
const SINGLE_SIZES: Record<Look, number> = {
  plains: 0.55, farmland: 1.05, hills: 1.4, forest: 1.05, 'deep forest': 1, jungle: 1.2, swamp: 1.05, desert: 1.35,
  snow: 1.2, mountains: 1.6, water: 0.8,
};

/** How far glyphs keep from the line of each kind of way. */
const CLEARANCE = { canyon: 0.13, river: 0.08, road: 0.08, path: 0.04 };
const VARIANTS = 7;
const TRIES = 80;

interface Circle {
  at: Point;
  room: number;
}

export const glyphsOf = perPlot((grid, plot): PlacedGlyph[] => {
  const { look, label } = plot.hex;
  const random = seededRandom(label);
  const kept = keptClear(grid, plot);
  const sides = SIDES.map((side) => towards(grid, { x: 0, y: 0 }, side, 1));
  const placed: (PlacedGlyph & { circle: Circle })[] = [];
  for (const [glyph, size, most] of QUOTAS[look]) {
    const [middle, room] = FOOTPRINTS[glyph];
    const limit = APOTHEM - (look === 'water' ? 0.3 : 0.02 + size * 0.3);
    for (let tries = 0, count = 0; tries < TRIES && count < most; tries++) {
      const spread = size > 1 ? 0.3 : 0.9;
      const offset = { x: random(-spread, spread), y: random(-spread, spread) };
      const at = plus(plot.centre, offset);
      const crowds = (other: Circle, own: number) => distance(at, other.at) < other.room + own;
      if (sides.some(({ x, y }) => x * offset.x + y * offset.y > limit)) continue;
      if (placed.some(({ circle }) => crowds(circle, room * size))) continue;
      if (kept.some((circle) => crowds(circle, size * 0.36))) continue;
      const foot = wobbled(plus(at, { x: 0, y: middle * size }));
      placed.push({
        glyph,
        size,
        variant: Math.floor(random(0, VARIANTS)),
        at: foot,
        circle: { at, room: room * size },
      });
      count++;
    }
  }
  return placed;
});

export function singleGlyphOf({ hex, centre }: Plot): PlacedGlyph[] {
  const random = seededRandom(hex.label);
  const size = SINGLE_SIZES[hex.look];
  return QUOTAS[hex.look].slice(0, 1).map(([glyph]) => ({
    glyph,
    size,
    variant: Math.floor(random(0, VARIANTS)),
    at: plus(centre, { x: random(-0.15, 0.15), y: FOOTPRINTS[glyph][0] * size + random(-0.12, 0.12) }),
  }));
}

function keptClear(grid: HexGrid, plot: Plot): Circle[] {
  const { centre, hex, markerCount } = plot;
  const ways = wayLinesOf(grid, plot).flatMap(({ kind, line }) => line.map((at) => ({ at, room: CLEARANCE[kind] })));
  const edges = hex.edges.flatMap(({ side }) =>
    [-0.35, 0, 0.35].map((turn) => ({ at: towards(grid, centre, side + turn, 0.88), room: 0.17 })),
  );
  const spots = [];
  if (markerCount === 1) spots.push(0);
  else if (markerCount > 1) spots.push(-0.35, 0.35);
  return [...ways, ...edges, ...spots.map((x) => ({ at: plus(centre, { x, y: 0.04 }), room: 0.33 }))];
}
