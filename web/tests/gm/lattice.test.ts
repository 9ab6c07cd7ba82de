import fc from 'fast-check';
import { expect, test } from 'vitest';

import { cellsOf, extentOf, latticeOf, type Layout } from '../../src/gm/prep/pictures/lattice';
import { around, joined } from '../../src/map/plane';
import { layouts } from '../support/layouts';

const SQUARES: Layout = { shape: 'square', first: [2, 1], columns: 3, rows: 2, raised: false };

test('cells are listed row by row', () => {
  expect(cellsOf(SQUARES).map(latticeOf(SQUARES).label)).toEqual(['2,1', '3,1', '4,1', '2,2', '3,2', '4,2']);
});

test('the marks of a square grid stand on its outer corners', () => {
  expect(latticeOf(SQUARES).anchors).toEqual([
    { x: 2, y: 1 },
    { x: 5, y: 3 },
  ]);
});

test('the second column of flat hexes is higher if raised and lower if not, whatever it is numbered', () => {
  fc.assert(
    fc.property(layouts, (layout) => {
      const { anchors } = latticeOf({ ...layout, shape: 'flat', columns: 2, rows: 1 });
      expect(Math.sign(anchors[1].y - anchors[0].y)).toBe(layout.raised ? -1 : 1);
    }),
  );
});

test('every cell is found again from its label and from its middle', () => {
  fc.assert(
    fc.property(layouts, (layout) => {
      const { label, cell, cellAt, outline } = latticeOf(layout);
      const cells = cellsOf(layout);
      const middles = cells.map(outline).map((corners) => ({
        x: corners.reduce((sum, { x }) => sum + x, 0) / corners.length,
        y: corners.reduce((sum, { y }) => sum + y, 0) / corners.length,
      }));
      expect(cells.map(label).map(cell)).toEqual(cells);
      expect(middles.map(cellAt).map(label)).toEqual(cells.map(label));
    }),
  );
});

test('the extent is the box round every cell', () => {
  fc.assert(
    fc.property(layouts, (layout) => {
      const corners = cellsOf(layout).flatMap(latticeOf(layout).outline);
      const box = corners.map((corner) => around(corner, 0)).reduce(joined);
      expect(Object.values(extentOf(layout))).toEqual(Object.values(box).map((side) => expect.closeTo(side)));
    }),
  );
});
