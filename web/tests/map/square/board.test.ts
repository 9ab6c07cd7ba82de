import { expect, test } from 'vitest';

import { byKey } from '../../../src/api/view.svelte';
import { squareBoard } from '../../support/boards';
import { door, floor, marker } from '../../support/shapes';

const ROOM = floor(3, 2, [[0, 0, 3, 0, false]]);
const DOOR = door('Door', '1,0', [2, 0, 2, 1, false]);

test('a tap on a shut door picks its square, from either side', () => {
  const board = squareBoard(ROOM, [DOOR]);
  expect([2.1, 2.3].map((x) => board.pickAt({ x, y: 0.5 }))).toEqual(['1,0', '2,0']);
});

test('a square in words has its light, and the walls and doors round it', () => {
  const board = squareBoard(ROOM);
  board.update(byKey([ROOM]), [DOOR], [[0, 0, 2, 'dim']]);
  expect(board.describe('1,0')).toBe('1,0: floor, in dim light, wall to the north, closed door to the east');
  expect(board.describe('2,1')).toBe('2,1: floor, remembered');
});

test('a large thing is on every square that it covers', () => {
  const chest = marker('Chest', '0,1', { extent: [2, 1], state: 'closed', locked: true });
  const board = squareBoard(ROOM);
  expect(['1,1', '2,1'].map((label) => board.features(label, [chest]))).toEqual([['Chest, closed, locked'], []]);
});
