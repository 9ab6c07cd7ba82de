import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

import type { Marker } from '../../../src/api/types';
import type { Board } from '../../../src/map/board';
import { type Gesture, READERS, type Trail } from '../../../src/map/drawing/gestures';
import { neighbours } from '../../../src/map/hex/grid';
import { hexBoard, squareBoard, zoneBoard } from '../../support/boards';
import { door, FLAT, floor, marker, zones } from '../../support/shapes';

type Position = [x: number, y: number];

const HEXES = hexBoard();
const SQUARES = squareBoard(floor(6, 6));
const ZONES = zoneBoard(zones({ Hall: [0, 0], Vault: [1, 0] }));

function trail([x, y]: Position, ...rest: Position[]): Trail {
  return [{ x, y }, ...rest.map(([x, y]) => ({ x, y }))];
}

/** The arguments that a pointer's trail would send. */
const sent = (gesture: Gesture, board: Board, ...positions: [Position, ...Position[]]) =>
  READERS[gesture](trail(...positions), board, []).args;

test('a tap means the place where the pointer was lifted', () => {
  expect(sent('tap', SQUARES, [0.5, 0.5], [2.5, 1.5])).toEqual({ at: '2,1' });
  expect(sent('tap', ZONES, [1.75, 0])).toBeUndefined();
});

test('a side is the nearest one, named by the compass', () => {
  expect(sent('side', SQUARES, [2.1, 1.5])).toEqual({ at: '2,1', side: 'west' });
  expect(sent('side', HEXES, [0.6, 0.3])).toEqual({ at: '0000', side: 'south-east' });
});

test('a spot for a new zone snaps to eighths, and is never on another zone', () => {
  expect(sent('spot', ZONES, [1.8, 3.4])).toEqual({ x: 0.5, y: 1 });
  expect(sent('spot', ZONES, [0, 0])).toBeUndefined();
});

test('a quick stroke takes in the places between two events, each once', () => {
  expect(sent('stroke', SQUARES, [0.5, 0.5], [3.5, 0.5], [1.5, 0.5])).toEqual({ at: ['0,0', '1,0', '2,0', '3,0'] });
});

test('a box is the same from either corner', () => {
  expect(sent('box', SQUARES, [1.2, 2.9], [3.1, 1.5])).toEqual({ at: '1,1', width: 3, height: 2 });
  expect(sent('box', SQUARES, [3.1, 1.5], [1.2, 2.9])).toEqual({ at: '1,1', width: 3, height: 2 });
});

test('a line joins the nearest corners, and a tap means the nearest side', () => {
  expect(sent('line', SQUARES, [0.9, 1.2], [3.6, 0.8])).toEqual({ at: '1,1', to: '4,1' });
  expect(sent('line', SQUARES, [2.4, 1.1])).toEqual({ at: '2,1', to: '3,1' });
});

test('a span is previewed as a line while it has no breadth, and then as a box', () => {
  expect(READERS.span(trail([1, 1], [4, 1]), SQUARES, []).line).toEqual(trail([1, 1], [4, 1]));
  expect(READERS.span(trail([1, 1], [4, 2]), SQUARES, []).areas).toEqual([trail([1, 1], [4, 1], [4, 2], [1, 2])]);
});

test('a link needs two different zones', () => {
  expect(sent('link', ZONES, [0, 0], [3.5, 0])).toEqual({ at: 'Hall', to: 'Vault' });
  expect(sent('link', ZONES, [0, 0], [0.5, 0])).toBeUndefined();
  expect(sent('link', ZONES, [0, 0], [1.75, 0])).toBeUndefined();
});

describe('a course', () => {
  test('is shortened by going back over it', () => {
    expect(sent('course', SQUARES, [0.5, 0.5], [3.5, 0.5], [1.5, 0.5])).toEqual({ at: ['0,0', '1,0'] });
  });

  test('goes across first between squares that touch at a corner', () => {
    expect(sent('course', SQUARES, [0.5, 0.5], [1.5, 1.5])).toEqual({ at: ['0,0', '1,0', '1,1'] });
  });

  test('leaves out a hex whose corner it only clips', () => {
    expect(sent('course', HEXES, [0.6, 0], [0.6, 1.73])).toEqual({ at: ['0000', '0001'] });
  });

  test('through the centres of neighbouring hexes is those hexes', () => {
    // The three sides from north-east to south never lead back.
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 3 }), { maxLength: 8 }), (sides) => {
        const labels = ['0505'];
        for (const side of sides) labels.push(neighbours(FLAT, labels.at(-1) ?? '')[side]?.label ?? '');
        const [first = { x: 0, y: 0 }, ...rest] = labels.flatMap((label) => HEXES.centre(label) ?? []);
        expect(READERS.course([first, ...rest], HEXES, []).args).toEqual({ at: labels });
      }),
    );
  });
});

describe('pointing at a thing', () => {
  const point = (position: Position, ...markers: Marker[]) => READERS.thing(trail(position), SQUARES, markers);
  const chest = marker('Chest', '1,1');

  test('prefers a door whose line is near', () => {
    const gate = door('Gate', '1,1', [2, 1, 2, 2, false]);
    expect(point([1.8, 1.5], chest, gate).args).toEqual({ feature: 'Gate' });
    expect(point([1.5, 1.5], chest, gate).args).toEqual({ feature: 'Chest' });
  });

  test('offers a choice among several, and sends nothing', () => {
    const { args, among } = point([1.5, 1.5], chest, marker('Rat', '1,1'));
    expect([args, among?.map(({ id }) => id)]).toEqual([undefined, ['Chest', 'Rat']]);
  });

  test('finds a room by its number alone', () => {
    const room = marker('3. Hall', '1,1', { kind: 'room', extent: [3, 3] });
    expect(point([1.1, 1.1], room).args).toEqual({ feature: '3. Hall' });
    expect(point([2.5, 2.5], room).args).toBeUndefined();
  });
});
