/** The drawings of terrain. Each is about one unit wide, stands on the origin, and is lit from the north-west. */

import type { Random } from '../../canvas/random';
import type { Line } from '../../canvas/strokes';
import { bend, between, plus, type Point, sampled } from '../../plane';

/** What a drawing is made with. Land that was only seen from afar gets no hatching. */
export interface Brush {
  /** Opaque paint: the land's own colour at 0, lighter towards 1 and darker towards -1. */
  body(shape: Line, tone: number): void;
  shadow(shape: Line): void;
  line(line: Line, weight?: number): void;
  hatch(line: Line): void;
}

export type Glyph = (brush: Brush, random: Random) => void;

const at = (x: number, y: number): Point => ({ x, y });
const dash = (from: Point, to: Point): Line => bend(from, between(from, to), to, 4);
const oval = (x: number, y: number, wide: number, high: number): Line =>
  sampled(16, (t) => at(x + wide * Math.cos(t * 2 * Math.PI), y + high * Math.sin(t * 2 * Math.PI)));

function crag(from: Point, to: Point, random: Random, rough: number): Line {
  return sampled(6, (t) => {
    const { x, y } = between(from, to, t);
    return t % 1 ? at(x + random(-rough, rough), y + random(-rough, rough) + 0.05 * Math.sin(t * Math.PI)) : at(x, y);
  });
}

export const tuft: Glyph = (brush, random) => {
  const blades = Math.floor(random(3, 6));
  for (let blade = 0; blade < blades; blade++) {
    const lean = blade / (blades - 1) - 0.5;
    const high = random(0.55, 0.85) - Math.abs(lean) * 0.5;
    brush.line(bend(at(lean * 0.45, 0), at(lean * 0.5, -high * 0.6), at(lean * 1.05 + 0.05, -high), 5), 0.62);
  }
};

export const specks: Glyph = (brush, random) => {
  for (let speck = 0; speck < 3; speck++) {
    const spot = at(speck * 0.36 - 0.4, random(-0.4, 0.1));
    brush.line(dash(spot, plus(spot, at(random(0.04, 0.14), 0))), 0.65);
  }
};

export const field: Glyph = (brush, random) => {
  const corner = (x: number, y: number) =>
    at(x - y * 0.28 + random(-0.04, 0.04), y - 0.2 + x * 0.16 + random(-0.03, 0.03));
  const a = corner(-0.44, -0.33);
  const b = corner(0.44, -0.33);
  const c = corner(0.44, 0.33);
  const d = corner(-0.44, 0.33);
  brush.body([a, b, c, d], random(-0.1, 0.4));
  brush.hatch([...dash(a, d), ...dash(d, c).slice(1)]);
  const [from, to, furrows] = random() < 0.5 ? [b, d, 5] : [d, b, 6];
  for (let furrow = 0; furrow <= furrows; furrow++) {
    const along = (furrow + 0.3) / (furrows + 0.6);
    const start = between(a, to, along);
    const end = between(from, c, along);
    brush.line(bend(start, plus(between(start, end), at(0.02, -0.04)), end, 6), 0.42);
  }
};

export const hill: Glyph = (brush, random) => {
  const high = random(0.3, 0.42);
  const lean = random(-0.2, 0.2);
  const slope = (t: number) =>
    at(t * 1.1 - 0.55 + lean * Math.sin(t * Math.PI) * 0.4, -high * Math.sin(t * Math.PI) ** 1.5);
  const crest = sampled(20, (t) => slope(0.03 + t * 0.94));
  brush.body([...crest, at(0, 0.03)], 0.24);
  brush.shadow([...crest.slice(10), ...bend(at(0.2, 0.02), at(0.24, -high * 0.5), slope(0.5))]);
  for (let t = 0.58; t < 0.9; t += 0.065) {
    const top = plus(slope(t), at(-0.02, 0.035));
    brush.hatch(bend(top, at(top.x + 0.01, top.y * 0.6), at(top.x - 0.05, top.y * 0.25 + 0.02), 4));
  }
  brush.line(crest, 1.15);
};

export const peak: Glyph = (brush, random) => {
  const top = at(random(-0.08, 0.08), -random(0.7, 0.9));
  const west = crag(top, at(-0.55, 0), random, 0.028);
  const east = crag(top, at(0.55, 0), random, 0.028);
  const ridge = sampled(6, (t) =>
    at(top.x + t * 0.05 + (t && Math.cos(t * 6 * Math.PI) * random(0.015, 0.07)), top.y * (1 - t) + t * 0.07),
  );
  const face = [...east, ...[...ridge].reverse()];
  brush.body([...west, ...[...ridge].reverse()], 0.42);
  brush.body(
    [
      ...west.slice(0, 3),
      at(top.x - 0.1, top.y * 0.72),
      at(top.x - 0.07, top.y * 0.55),
      ...ridge.slice(0, 3).reverse(),
    ],
    0.95,
  );
  brush.body(face, -0.1);
  brush.shadow(face);
  for (let step = 1; step < 6; step++) {
    for (const half of [0, 0.5]) {
      const from = between(ridge[step] ?? top, ridge[step + 1] ?? top, half);
      const reach = (step + half) * random(0.035, 0.06);
      brush.hatch(
        dash(plus(from, at(0.03, -0.05)), plus(from, at(reach + 0.02, Math.min(reach * 0.8 - 0.05, -from.y)))),
      );
    }
  }
  for (const from of west.slice(3, 5)) brush.hatch(dash(plus(from, at(0.12, 0)), plus(from, at(0.05, 0.13))));
  brush.line(ridge.slice(0, 6), 0.85);
  brush.line([...[...west].reverse(), ...east.slice(1)], 1.45);
};

export const tree: Glyph = (brush, random) => {
  const lobes = Math.floor(random(6, 9));
  const turn = random(0, 6);
  const high = random(0.38, 0.47);
  const crown = sampled(56, (t) => {
    const reach = 0.84 + 0.18 * Math.abs(Math.sin(t * Math.PI * lobes + turn));
    const angle = t * 2 * Math.PI + Math.PI * 1.25;
    return at(Math.cos(angle) * reach * (0.45 + 0.05 * Math.sin(angle)), Math.sin(angle) * reach * high - high - 0.2);
  });
  brush.shadow(oval(0.14, 0, 0.36, 0.09));
  brush.line(dash(at(0, -0.35), at(random(-0.03, 0.03), 0.03)), 1.35);
  brush.body(crown, random(-0.05, 0.3));
  const shaded = crown.slice(13, 42);
  brush.shadow([...shaded, ...bend(crown[41] ?? at(0, 0), at(0.26, -0.34), crown[13] ?? at(0, 0))]);
  for (const x of [-0.16, 0.1]) {
    const y = -high - random(0.1, 0.3) - x * 0.5;
    brush.hatch(bend(at(x - 0.08, y), at(x, y + 0.11), at(x + 0.1, y), 4));
  }
  brush.line(crown, 0.9);
};

export const fir: Glyph = (brush, random) => {
  const high = random(1.15, 1.45);
  const lean = random(-0.04, 0.04);
  const flank = (side: number) => [
    at(lean, -high),
    ...[1, 2, 3].flatMap((tier) => {
      const wide = 0.08 + tier * 0.12 + random(-0.03, 0.03);
      const y = -high + (tier * (high - 0.16)) / 3;
      return [at(side * wide * 0.62, y - 0.13), at(side * wide, y), at(side * wide * (tier < 3 ? 0.45 : 0), y - 0.02)];
    }),
  ];
  const west = flank(-1);
  const east = flank(1);
  brush.line(dash(at(0, -0.3), at(0, 0.04)), 1.2);
  const outline = [...west, ...[...east].reverse()];
  brush.body(outline, random(-0.12, 0.2));
  brush.shadow(east);
  for (const bough of [east[3], east[6]]) if (bough) brush.hatch(dash(bough, at(-0.04, bough.y - 0.06)));
  brush.line(west, 0.78);
  brush.line(east, 0.95);
};

function fronds(brush: Brush, random: Random, root: Point, angles: number[], reach: number): void {
  for (const angle of angles) {
    const out = Math.sin(angle + random(-0.12, 0.12)) * reach;
    const up = -Math.cos(angle) * reach * 0.75;
    const tip = plus(root, at(out, up + Math.abs(out) * 0.3));
    const upper = bend(root, plus(root, at(out * 0.6 + up * 0.2 * Math.sign(out), up * 0.7 - reach * 0.42)), tip, 7);
    const lower = bend(tip, plus(root, at(out * 0.55, up * 0.45 + reach * 0.02)), root, 7);
    brush.body([...upper, ...lower], angle > 0 ? -0.22 : 0.22);
    brush.line(upper, 0.75);
    brush.line(lower, 0.45);
  }
}

export const palm: Glyph = (brush, random) => {
  const top = at(random(-0.12, 0.12), -random(0.68, 0.88));
  brush.shadow(oval(0.1, 0, 0.28, 0.06));
  brush.line(bend(at(0, 0.02), at(-top.x * 1.2, -0.4), top), 1.4);
  fronds(brush, random, top, [-1.95, 1.95, -1.3, 1.3, -0.55, 0.55], 0.5);
};

export const fern: Glyph = (brush, random) => fronds(brush, random, at(0, 0), [-0.3, 0.35, -1, 1], 0.68);

export const reeds: Glyph = (brush, random) => {
  brush.body(oval(0, 0.05, 0.56, 0.13), 0.3);
  brush.line(dash(at(-0.55, 0), at(0.5, 0)), 0.7);
  brush.line(dash(at(random(-0.4, -0.1), 0.13), at(random(0.2, 0.45), 0.13)), 0.55);
  for (const lean of [-1, -0.5, 0, 0.5, 1]) {
    const tip = at(lean * 0.3 + random(-0.04, 0.04), Math.abs(lean) * 0.35 - random(0.55, 0.8));
    brush.line(bend(at(lean * 0.14, 0), at(lean * 0.16, tip.y * 0.6), tip, 5), 0.58);
    if (Math.abs(lean) < 1 && random() < 0.6) brush.line(dash(tip, plus(tip, at(-lean * 0.05, 0.17))), 1.7);
  }
};

export const puddle: Glyph = (brush, random) => {
  for (const y of [-0.2, 0]) brush.line(dash(at(random(-0.55, -0.1), y), at(random(0.15, 0.55), y)), 0.55);
};

export const dune: Glyph = (brush, random) => {
  const top = at(random(0, 0.16), -random(0.2, 0.28));
  const windward = bend(at(-0.58, 0), at(-0.25, -0.03), top);
  const lee = bend(top, at(0.32, -0.08), at(0.58, -0.03));
  const crest = [
    ...bend(top, at(top.x - 0.1, -0.12), at(top.x, -0.06), 4),
    ...bend(at(top.x, -0.06), at(top.x + 0.1, 0), at(top.x - 0.12, 0.07), 4).slice(1),
  ];
  brush.body([...windward, ...crest], 0.3);
  brush.shadow([...lee, ...[...crest].reverse()]);
  for (let grain = 0; grain < 6; grain++) {
    const spot = at(top.x + 0.06 + grain * 0.05, random(-0.12 + grain * 0.018, 0.02));
    brush.hatch(dash(spot, plus(spot, at(0.012, 0))));
  }
  brush.line([...windward, ...lee.slice(1)], 0.9);
  brush.line(crest, 0.65);
};

export const drift: Glyph = (brush, random) => {
  const phase = random(-0.5, 0.5);
  const crest = sampled(14, (t) => at(t * 1.1 - 0.55, -0.09 * Math.sin(t * Math.PI) - 0.04 * Math.sin(t * 9 + phase)));
  brush.body([...crest, at(0, 0.05)], 0.9);
  brush.line(crest, 0.6);
  brush.hatch(dash(at(0.08, 0.05), at(0.4, 0.06)));
};

export const flake: Glyph = (brush, random) => {
  const turn = random(0, 1);
  for (const arm of [0, 1, 2]) {
    const reach = at(Math.cos(turn + (arm * Math.PI) / 3), Math.sin(turn + (arm * Math.PI) / 3));
    brush.line(dash(plus(at(0, -0.3), reach, -0.5), plus(at(0, -0.3), reach, 0.5)), 0.52);
  }
};

export const wave: Glyph = (brush, random) => {
  const crests = random() < 0.5 ? 2 : 3;
  const swell = (t: number) => at((t - 0.5) * crests * 0.38, 0.11 * Math.abs(Math.cos(t * crests * Math.PI)) - 0.15);
  brush.line(sampled(crests * 8, swell), 0.72);
};
