/** Square labels and geometry, as the server has them. The square (3, 4) spans x from 3 to 4 and y from 4 to 5. */

import type { Marker, SquareView, Wall } from '../../api/types';
import { between, type Box, distance, type Point } from '../plane';

const LABEL = /^\s*(-?\d{1,4})\s*,\s*(-?\d{1,4})\s*$/;

/** A wall, or the line of a door. One that is `clear` can be seen through. */
export interface Segment {
  from: Point;
  to: Point;
  clear: boolean;
}

/** The top left corner of the square that a label names, or null if it is no label. */
export function cornerOf(label: string): Point | null {
  const found = LABEL.exec(label);
  return found && { x: Number(found[1]), y: Number(found[2]) };
}

export const labelAt = ({ x, y }: Point): string => `${Math.floor(x)},${Math.floor(y)}`;

/** One number for a square, to look it up by. */
export const keyOf = (x: number, y: number): number => y * 32768 + x;

export const boxAt = ({ x, y }: Point, width = 1, height = width): Box => ({
  left: x,
  top: y,
  right: x + width,
  bottom: y + height,
});

/** A square, and any others that its shape may overhang. */
export function squaresUnder({ x, y, shape }: Point & Pick<SquareView, 'shape'>): Point[] {
  if (!shape.length) return [{ x, y }];
  const steps = (at: number, axis: 0 | 1) => {
    const lines = [at];
    if (shape.some((corner) => corner[axis] < at)) lines.push(at - 1);
    if (shape.some((corner) => corner[axis] > at + 1)) lines.push(at + 1);
    return lines;
  };
  return steps(y, 1).flatMap((row) => steps(x, 0).map((column) => ({ x: column, y: row })));
}

export function encloses(shape: SquareView['shape'], { x, y }: Point): boolean {
  const crossed = shape.filter(([x1, y1], index) => {
    const [x2, y2] = shape[(index + 1) % shape.length] ?? [x1, y1];
    return y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1);
  });
  return crossed.length % 2 === 1;
}

export function coverOf({ label, extent }: Marker): Box | null {
  const corner = cornerOf(label);
  return corner && boxAt(corner, extent[0], extent[1]);
}

export const segmentOf = ([x1, y1, x2, y2, clear]: Wall): Segment => ({
  from: { x: x1, y: y1 },
  to: { x: x2, y: y2 },
  clear: !!clear,
});

export const boundsOf = ({ from, to }: Segment): Box => ({
  left: Math.min(from.x, to.x),
  top: Math.min(from.y, to.y),
  right: Math.max(from.x, to.x),
  bottom: Math.max(from.y, to.y),
});

/** How far along a segment a point lies: 0 beside its start, and 1 beside its end. */
export const fractionAlong = ({ from, to }: Segment, { x, y }: Point): number =>
  ((x - from.x) * (to.x - from.x) + (y - from.y) * (to.y - from.y)) / (distance(from, to) ** 2 || 1);

export const distanceToSegment = (segment: Segment, point: Point): number =>
  distance(point, between(segment.from, segment.to, Math.min(1, Math.max(0, fractionAlong(segment, point)))));

const side = (a: Point, b: Point, c: Point): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

/** Whether the line from `a` to `b` crosses or touches a segment. */
export const meets = ({ from, to }: Segment, a: Point, b: Point): boolean =>
  side(from, to, a) * side(from, to, b) <= 0 && side(a, b, from) * side(a, b, to) <= 0;

/** The part of a segment that is in a box, if any is. */
export function clippedTo(segment: Segment, box: Box): Segment | null {
  const { from, to } = segment;
  let [first, last] = [0, 1];
  for (const [start, end, low, high] of [
    [from.x, to.x, box.left, box.right],
    [from.y, to.y, box.top, box.bottom],
  ] as const) {
    if (start === end) {
      if (start < low || start > high) return null;
      continue;
    }
    const one = (low - start) / (end - start);
    const other = (high - start) / (end - start);
    first = Math.max(first, Math.min(one, other));
    last = Math.min(last, Math.max(one, other));
  }
  return first > last ? null : { ...segment, from: between(from, to, first), to: between(from, to, last) };
}
