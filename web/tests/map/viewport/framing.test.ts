import { expect, test } from 'vitest';

import type { Board, Mode } from '../../../src/map/board';
import { Framing } from '../../../src/map/viewport/framing';
import { hexBoard, squareBoard, zoneBoard } from '../../support/boards';
import { near, openViewport } from '../../support/geometry';
import { floor, hexes, zones } from '../../support/shapes';

/** The middle of this map is at 15, 17.32. */
const HEATH = hexBoard(hexes('heath', { '0202': 'moor', '1818': 'fen' }));
const ROOMS = zoneBoard(zones({ Hall: [0, 0], Vault: [1, 0] }));

/** A board in its first view, with the group at `anchor`. */
function framed(board: Board, mode: Mode, anchor?: string, hasFigures = false) {
  const viewport = openViewport({ readableScale: board.readableScale });
  const subject = { anchor, hasFigures };
  const framing = new Framing(viewport, board, mode, () => subject);
  framing.afterBoardChange();
  function moveTo(label: string): void {
    subject.anchor = label;
    framing.afterBoardChange();
  }
  return { viewport, framing, moveTo };
}

test('the GM first sees the whole map', () => {
  const { viewport } = framed(HEATH, 'gm', '0202');
  expect([viewport.middle, viewport.visible.scale]).toEqual([near({ x: 15, y: 17.32 }, 1), expect.closeTo(18.38)]);
});

test('a player first sees where the group is', () => {
  expect(framed(HEATH, 'player', '0202').viewport.middle).toEqual(near({ x: 3, y: 3.46 }, 1));
});

test('a square map that is too large to read whole is shown round the figure', () => {
  expect(framed(squareBoard(floor(20, 20)), 'gm', '1,1', true).viewport.middle).toEqual(near({ x: 10, y: 10 }, 1));
  expect(framed(squareBoard(floor(99, 20)), 'gm', '1,1', true).viewport.middle).toEqual(near({ x: 1.5, y: 1.5 }, 1));
});

test('a blank map gives the GM some paper to draw on', () => {
  expect(framed(hexBoard(), 'gm').viewport.middle).toEqual(near({ x: 10, y: 8 }, 1));
});

test('the view stays still until the group nears its edge', () => {
  const { viewport, moveTo } = framed(HEATH, 'player', '0202');
  moveTo('0402');
  expect(viewport.middle.x).toBeCloseTo(3, 1);
  moveTo('0802');
  expect(viewport.visible.box.right).toBeCloseTo(12 + 2, 1);
});

test("a player's zone map keeps the group in the middle", () => {
  const { viewport, moveTo } = framed(ROOMS, 'player', 'Hall');
  moveTo('Vault');
  expect(viewport.middle).toEqual(near({ x: 3.5, y: 0 }, 1));
});

test('a change of size keeps a view that the user chose', () => {
  const { viewport, framing } = framed(HEATH, 'gm', '0202');
  framing.focus('1818');
  framing.afterResize(false);
  expect(viewport.middle).toEqual(near({ x: 27, y: 31.18 }, 1));
});

test('the TV goes back to the whole map after being pulled to a place', () => {
  const { viewport, framing } = framed(HEATH, 'screen', '0202');
  framing.focus('1818');
  framing.afterBoardChange();
  expect(viewport.middle).toEqual(near({ x: 15, y: 17.32 }, 1));
});

test('a hidden map catches up with the group when it is shown', () => {
  const { viewport, framing, moveTo } = framed(ROOMS, 'player', 'Hall');
  const resize = (value: number) => Object.defineProperty(viewport.leaflet.getContainer(), 'clientWidth', { value });
  framing.userMoved = true;
  resize(0);
  moveTo('Vault');
  expect(viewport.middle.x).toBeCloseTo(0, 1);
  resize(800);
  framing.afterResize(false);
  expect(viewport.middle.x).toBeCloseTo(3.5, 1);
});
