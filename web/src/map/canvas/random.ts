/** Seeded random numbers and noise, so that a place is drawn the same way on every tile and every screen. */

/** Gives the next number between `low` and `high`, by default 0 and 1. */
export type Random = (low?: number, high?: number) => number;

export function seedOf(text: string): number {
  let seed = 7;
  for (let index = 0; index < text.length; index++) seed = scramble(seed + text.charCodeAt(index));
  return seed;
}

export function seededRandom(text: string): Random {
  let state = seedOf(text);
  return (low = 0, high = 1) => low + (scramble(++state) / 2 ** 32) * (high - low);
}

function scramble(n: number): number {
  n = Math.imul(n ^ (n >>> 16), 0x45d9f3b);
  n = Math.imul(n ^ (n >>> 16), 0x45d9f3b);
  return (n ^ (n >>> 16)) >>> 0;
}

const LATTICE = Float32Array.from({ length: 128 * 128 }, (_, index) => scramble(index + 1) / 2 ** 31 - 1);
const knot = (x: number, y: number): number => LATTICE[((y & 127) << 7) | (x & 127)] ?? 0;

/** A smooth field between -1 and 1, with about one swell to a unit. */
export function noise(x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const u = ease(x - left);
  const v = ease(y - top);
  const upper = knot(left, top) * (1 - u) + knot(left + 1, top) * u;
  const lower = knot(left, top + 1) * (1 - u) + knot(left + 1, top + 1) * u;
  return upper + (lower - upper) * v;
}

/** A smooth step: 0 up to 0, 1 from 1, and a gentle rise between. */
export function ease(t: number): number {
  if (t <= 0) return 0;
  if (t >= 1) return 1;
  return t * t * (3 - 2 * t);
}
