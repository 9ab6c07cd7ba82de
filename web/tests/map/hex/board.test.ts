import { expect, test } from 'vitest';

import { byKey } from '../../../src/api/view.svelte';
import type { HexBoard } from '../../../src/map/hex/board';
import type { Box } from '../../../src/map/plane';
import { hexBoard } from '../../support/boards';
import { hexes, marker } from '../../support/shapes';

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
