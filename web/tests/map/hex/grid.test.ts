import fc from 'fast-check';
import { expect, test } from 'vitest';

import {
  APOTHEM,
  type Cell,
  cellAt,
  cellOf,
  cellsIn,
  centreOf,
  labelOf,
  neighbour,
  neighbours,
  SIDES,
} from '../../../src/map/hex/grid';
import { around, contains, distance } from '../../../src/map/plane';
import { near } from '../../support/geometry';
import { FLAT } from '../../support/shapes';

const grids = fc.record({ pointy: fc.boolean(), shoved: fc.constantFrom('even', 'odd') });
const cells = fc.tuple(fc.integer({ min: -150, max: 150 }), fc.integer({ min: -150, max: 150 }));
const coordinates = fc.integer({ min: -5000, max: 5000 }).map((hundredths) => hundredths / 100);
const points = fc.record({ x: coordinates, y: coordinates });

test.each<[Cell, string]>([
  [[3, 2], '0302'],
  [[-1, -2], '-01-02'],
  [[100, 7], '100.07'],
])('the cell %j is labelled %s', (cell, label) => {
  expect(labelOf(cell)).toBe(label);
});

test('every label reads back as its cell', () => {
  fc.assert(fc.property(cells, (cell) => void expect(cellOf(labelOf(cell))).toEqual(cell)));
});

test.each(['', '302', '3,2', 'Crypt'])('"%s" names no hex', (text) => {
  expect(cellOf(text)).toBeNull();
  expect(neighbours(FLAT, text)).toEqual([]);
});

test.each([
  [false, 'even', '0301 0401 0402 0303 0202 0201'],
  [false, 'odd', '0301 0402 0403 0303 0203 0202'],
  [true, 'even', '0401 0402 0403 0303 0202 0301'],
  [true, 'odd', '0301 0402 0303 0203 0202 0201'],
] as const)('with pointy %s and the %s lines shoved, 0302 touches %s', (pointy, shoved, labels) => {
  expect(neighbours({ pointy, shoved }, '0302').map(({ label }) => label)).toEqual(labels.split(' '));
});

test('a shoved column sits half a hex lower', () => {
  expect(centreOf(FLAT, [1, 1])).toEqual(near({ x: 1.5, y: APOTHEM }));
  expect(centreOf(FLAT, [2, 1])).toEqual(near({ x: 3, y: 2 * APOTHEM }));
});

test('the opposite side leads back from a neighbour', () => {
  fc.assert(
    fc.property(grids, cells, fc.nat(5), (grid, cell, side) => {
      const back = neighbour(grid, neighbour(grid, cell, side), (side + 3) % 6);
      expect(labelOf(back)).toBe(labelOf(cell));
    }),
  );
});

test('a point is in the hex whose centre is nearest', () => {
  fc.assert(
    fc.property(grids, points, (grid, point) => {
      const cell = cellAt(grid, point);
      const others = SIDES.map((side) => distance(point, centreOf(grid, neighbour(grid, cell, side))));
      expect(distance(point, centreOf(grid, cell))).toBeLessThanOrEqual(Math.min(...others) + 1e-9);
    }),
  );
});

test('the cells in a box include every one whose centre is in it', () => {
  fc.assert(
    fc.property(grids, points, (grid, middle) => {
      const box = around(middle, 4);
      const [column, row] = cellAt(grid, middle);
      const inside = [];
      for (let x = column - 5; x <= column + 5; x++) {
        for (let y = row - 5; y <= row + 5; y++) {
          if (contains(box, centreOf(grid, [x, y]))) inside.push(labelOf([x, y]));
        }
      }
      expect([...cellsIn(grid, box)].map(labelOf)).toEqual(expect.arrayContaining(inside));
    }),
  );
});
