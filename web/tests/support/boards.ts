/** A board of each kind, showing what it is given. */

import type { HexChunk, Marker, SquareChunk, ZoneChunk } from '../../src/api/types';
import { byKey } from '../../src/api/view.svelte';
import { HexBoard } from '../../src/map/hex/board';
import { SquareBoard } from '../../src/map/square/board';
import { ZoneBoard } from '../../src/map/zone/board.svelte';
import { FLAT } from './shapes';

export function hexBoard(...chunks: HexChunk[]): HexBoard {
  const board = new HexBoard(FLAT);
  board.update(byKey(chunks), []);
  return board;
}

export function squareBoard(chunk: SquareChunk, markers: Marker[] = []): SquareBoard {
  const board = new SquareBoard(true, null);
  board.update(byKey([chunk]), markers);
  return board;
}

export function zoneBoard(chunk: ZoneChunk): ZoneBoard {
  const board = new ZoneBoard();
  board.update(byKey([chunk]));
  return board;
}
