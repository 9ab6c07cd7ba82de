import { expect, test } from 'vitest';

import { around, bend, compassPoint, contains, heading, joined, offsetLine, overlap } from '../../src/map/plane';
import { near } from '../support/geometry';

const at = (x: number, y: number) => ({ x, y });

test.each([
  [0, -1, 'north'],
  [3, -2, 'north-east'],
  [5, 1, 'east'],
  [0, 2, 'south'],
  [-1, 1, 'south-west'],
  [-4, -4, 'north-west'],
])('a step of %d, %d is to the %s', (x, y, point) => {
  expect(compassPoint({ x, y })).toBe(point);
});

test('a heading has length 1, or 0 between a point and itself', () => {
  expect(heading(at(1, 1), at(4, 5))).toEqual(near(at(0.6, 0.8)));
  expect(heading(at(1, 1), at(1, 1))).toEqual(at(0, 0));
});

test('boxes that only touch do not overlap', () => {
  const box = around(at(0, 0), 1);
  expect([1.9, 2].map((x) => overlap(box, around(at(x, 0), 1)))).toEqual([true, false]);
  expect([0.9, 1].map((x) => contains(box, at(x, 0)))).toEqual([true, false]);
});

test('two boxes join into the one round both', () => {
  expect(joined(around(at(0, 0), 1), around(at(5, -3), 2))).toEqual({ left: -1, top: -5, right: 7, bottom: 1 });
});

test('a bend goes half way to the point that pulls it', () => {
  expect(bend(at(0, 0), at(2, 4), at(4, 0), 2)).toEqual([at(0, 0), at(2, 2), at(4, 0)]);
});

test('the right of a line that runs east is south', () => {
  expect(offsetLine([at(0, 0), at(2, 0)], (along) => 1 + along)).toEqual([near(at(0, 1)), near(at(2, 2))]);
});
