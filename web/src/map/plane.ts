/** Points and boxes. A map's unit is a square's side, or from a hex's centre to its corner; y grows southwards. */

export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const plus = (a: Point, b: Point, times = 1): Point => ({ x: a.x + b.x * times, y: a.y + b.y * times });

export const between = (a: Point, b: Point, along = 0.5): Point => ({
  x: a.x + (b.x - a.x) * along,
  y: a.y + (b.y - a.y) * along,
});

export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** The step of length 1 from `a` towards `b`. */
export function heading(a: Point, b: Point): Point {
  const length = distance(a, b) || 1;
  return { x: (b.x - a.x) / length, y: (b.y - a.y) / length };
}

/** Clockwise from north. */
export const COMPASS_POINTS = [
  'north',
  'north-east',
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
];

/** The nearest of the eight compass points to a step's direction. */
export function compassPoint({ x, y }: Point): string | undefined {
  const eighths = Math.round(Math.atan2(x, -y) / (Math.PI / 4));
  return COMPASS_POINTS.at(eighths);
}

/** A step turned a quarter of the way round, clockwise. */
export const perpendicular = (step: Point): Point => ({ x: -step.y, y: step.x });

export const around = ({ x, y }: Point, reach: number): Box => ({
  left: x - reach,
  top: y - reach,
  right: x + reach,
  bottom: y + reach,
});

export const grown = (box: Box, by: number): Box => ({
  left: box.left - by,
  top: box.top - by,
  right: box.right + by,
  bottom: box.bottom + by,
});

export const joined = (a: Box, b: Box): Box => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

export const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export const contains = (box: Box, point: Point): boolean => overlap(box, around(point, 0));

/** `steps + 1` points of a shape that is given from 0 to 1. */
export const sampled = (steps: number, at: (along: number) => Point): Point[] =>
  Array.from({ length: steps + 1 }, (_, step) => at(step / steps));

/** The curve from `start` to `end` that is pulled towards `pull`. */
export const bend = (start: Point, pull: Point, end: Point, steps = 8): Point[] =>
  sampled(steps, (t) => between(between(start, pull, t), between(pull, end, t), t));

/** The direction of a line at one of its points. */
export function tangent(line: readonly Point[], index: number): Point {
  const here = line[index] ?? { x: 0, y: 0 };
  return heading(line[index - 1] ?? here, line[index + 1] ?? here);
}

/** A line moved to its right by a distance that may vary from 0 to 1 along it. */
export const offsetLine = (line: readonly Point[], by: (along: number) => number): Point[] =>
  line.map((point, index) => plus(point, perpendicular(tangent(line, index)), by(index / (line.length - 1))));
