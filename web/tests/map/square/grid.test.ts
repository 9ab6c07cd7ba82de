import fc from 'fast-check';
import { expect, test } from 'vitest';

import { between, contains, grown } from '../../../src/map/plane';
import {
  boxAt,
  clippedTo,
  cornerOf,
  distanceToSegment,
  encloses,
  labelAt,
  meets,
  segmentOf,
  squaresUnder,
} from '../../../src/map/square/grid';

const at = (x: number, y: number) => ({ x, y });
const wall = (x1: number, y1: number, x2: number, y2: number) => segmentOf([x1, y1, x2, y2, false]);
const BOX = boxAt(at(0, 0), 4);

test('a point is in the square whose corner is above it and to its left', () => {
  expect([at(3.9, 4), at(-0.1, -2.5)].map(labelAt)).toEqual(['3,4', '-1,-3']);
});

test('a label names its top left corner', () => {
  expect(['3,4', ' -1 , 0 ', '0302', ''].map(cornerOf)).toEqual([at(3, 4), at(-1, 0), null, null]);
});

test('a shape lies over the neighbours that it overhangs', () => {
  const shape: [number, number][] = [
    [2, 2],
    [3.2, 2],
    [2, 3],
  ];
  expect(squaresUnder({ x: 2, y: 2, shape })).toEqual([at(2, 2), at(3, 2)]);
  expect([at(2.2, 2.2), at(2.9, 2.9), at(1.5, 2.2)].map((point) => encloses(shape, point))).toEqual([
    true,
    false,
    false,
  ]);
});

test('the distance to a wall is to its nearest point, which may be an end', () => {
  expect([at(2, 3), at(7, 4), at(-3, 4)].map((point) => distanceToSegment(wall(0, 0, 4, 0), point))).toEqual([3, 5, 5]);
});

test.each([
  ['crosses', at(0.5, 0.5), at(1.5, 0.5), true],
  ['touches the end of', at(0.5, 0.5), at(1.5, 1.5), true],
  ['passes beyond', at(0.5, 1.5), at(1.5, 1.5), false],
  ['stops short of', at(0, 0.5), at(0.9, 0.5), false],
])('a step that %s a wall', (_, from, to, met) => {
  expect(meets(wall(1, 0, 1, 1), from, to)).toBe(met);
});

test('a wall is cut to a box', () => {
  expect(clippedTo(wall(-2, 1, 6, 1), BOX)).toEqual(wall(0, 1, 4, 1));
  expect(clippedTo(wall(-2, 5, 6, 5), BOX)).toBeNull();
});

test('a cut wall keeps all that was in the box, and nothing else', () => {
  const end = fc.integer({ min: -4, max: 8 });
  fc.assert(
    fc.property(end, end, end, end, fc.nat(10), (x1, y1, x2, y2, tenths) => {
      const whole = wall(x1, y1, x2, y2);
      const point = between(whole.from, whole.to, tenths / 10);
      const cut = clippedTo(whole, BOX);
      const kept = cut !== null && distanceToSegment(cut, point) < 1e-9;
      expect(kept).toBe(contains(grown(BOX, 1e-9), point));
    }),
  );
});
