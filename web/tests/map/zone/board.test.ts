import { expect, test } from 'vitest';

import { zoneBoard } from '../../support/boards';
import { link, zones } from '../../support/shapes';

const board = zoneBoard(
  zones({ Hall: [0, 0], Well: [1, 1], Vault: [2, 0] }, [
    link('Hall', 'Vault', { kind: 'locked' }),
    link('Well', 'Hall', { one_way: true }),
  ]),
);

test('there is no place between zones', () => {
  expect([0.5, 3.5, 7].map((x) => board.labelAt({ x, y: 0 }))).toEqual(['Hall', '', 'Vault']);
});

test('an arrow key prefers a zone straight ahead to a nearer one aside, and stops at the edge', () => {
  expect([board.step('Hall', 1, 0), board.step('Hall', 0, 1), board.step('Hall', -1, 0)]).toEqual([
    'Vault',
    'Well',
    'Hall',
  ]);
});

test('a zone in words says which way each link leads', () => {
  expect(board.describe('Hall')).toBe('Hall: lit, seen, locked door to Vault, one-way open way from Well');
});
