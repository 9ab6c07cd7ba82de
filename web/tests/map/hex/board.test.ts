import { expect, test } from 'vitest';

import { byKey } from '../../../src/api/view.svelte';
import { HexBoard } from '../../../src/map/hex/board';
import { neighbours } from '../../../src/map/hex/grid';
import type { Box } from '../../../src/map/plane';
import { hexBoard } from '../../support/boards';
import { near } from '../../support/geometry';
import { FLAT, hexes, marker } from '../../support/shapes';

const MOOR = hexes('moor', { '0101': 'moor', '0201': 'fen' });

/** The hexes in the middles of the parts to paint again. */
const labelsOf = (board: HexBoard, parts: Box[]) =>
  parts.map(({ left, top, right, bottom }) => board.labelAt({ x: (left + right) / 2, y: (top + bottom) / 2 }));

test('only the hexes that changed in a new chunk are painted again', () => {
  const board = hexBoard(MOOR);
  const changed = board.update(byKey([hexes('moor', { '0101': 'moor', '0201': 'lake' })]), []);
  expect(labelsOf(board, changed)).toEqual(['0201']);
});

test('a hex that is no longer sent becomes unknown', () => {
  const board = hexBoard(MOOR);
  expect(board.describe('0201')).toBe('0201: fen, seen');
  board.update(byKey([hexes('moor', { '0101': 'moor' })]), []);
  expect(board.describe('0201')).toBe('0201: unknown');
});

test('a hex is painted again when a marker comes to it, to leave that room', () => {
  const board = hexBoard(MOOR);
  expect(labelsOf(board, board.update(byKey([MOOR]), [marker('Mill', '0101')]))).toEqual(['0101']);
});

test.each([
  [false, 'even'],
  [false, 'odd'],
  [true, 'even'],
  [true, 'odd'],
] as const)('with pointy %s and the %s lines shoved, a boundary leaves out a shared side', (pointy, shoved) => {
  const grid = { pointy, shoved };
  const board = new HexBoard(grid);
  for (const label of ['0101', '0102', '0202', '0303', '0000', '-01-01', '99.100']) {
    const lengths = neighbours(grid, label).map((next) => board.boundary([label, next.label]).length);
    expect(lengths, label).toEqual([10, 10, 10, 10, 10, 10]);
  }
});

test('the boundary of a ring of hexes goes round the hole too', () => {
  const board = new HexBoard(FLAT);
  const sides = board.boundary(neighbours(FLAT, '0101').map(({ label }) => label));
  const hole = board.outline('0101').map((point) => near(point));
  expect(sides).toHaveLength(18 + 6);
  hole.forEach((end, side) => expect(sides).toContainEqual([hole.at(side - 1), end]));
});
