import { beforeEach, expect, test, vi } from 'vitest';

import type { Tile } from '../../../src/map/board';
import { DAY } from '../../../src/map/canvas/palette';
import { PictureTiles } from '../../../src/map/canvas/pictureTiles';
import type { Box } from '../../../src/map/plane';
import { boxAt } from '../../../src/map/square/grid';

const ROOM = boxAt({ x: 1, y: 1 }, 2);

let tiles: PictureTiles;
let requests: { address: string; answer: (picture: string) => void; fail: () => void }[];
let repainted: Box[];

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('createImageBitmap', async ({ type }: Blob) => ({ picture: type, close() {} }));
  requests = [];
  repainted = [];
  const fetchTile = (...address: number[]) =>
    new Promise<Blob>((resolve, fail) => {
      requests.push({ address: address.join('/'), answer: (type) => resolve(new Blob([], { type })), fail });
    });
  tiles = new PictureTiles(fetchTile, 4);
});

const asked = () => requests.map(({ address }) => address);

/** Paints these parts of a canvas that covers 16 squares each way, and gives the pictures that were drawn. */
function paint(parts: Box[], scale = 64, density = 1): string[] {
  const drawn: string[] = [];
  const ctx = {
    save() {},
    clip() {},
    restore() {},
    drawImage: ({ picture }: { picture: string }) => drawn.push(picture),
  };
  const tile: Tile = {
    ctx: ctx as unknown as CanvasRenderingContext2D,
    box: boxAt({ x: -8, y: -8 }, 16),
    scale,
    density,
    palette: DAY,
    fog: false,
    regions: false,
    repaint: (part) => repainted.push(part),
  };
  tiles.paint(tile, parts, () => ({}) as Path2D);
  return drawn;
}

async function answer(request: number, picture: string): Promise<void> {
  requests[request]?.answer(picture);
  await vi.runAllTimersAsync();
}

test('each tile under the known parts in view is asked for once', () => {
  const parts = [boxAt({ x: -1, y: 0 }, 5, 4), ROOM, boxAt({ x: 40, y: 0 })];
  paint(parts);
  paint(parts);
  expect(asked()).toEqual(['0/-1/0', '0/0/0']);
});

test.each([
  [170, 1, 0],
  [32, 1, 1],
  [32, 2, 0],
  [8, 1, 3],
  [1.2, 1, 4],
])('at a scale of %d and %d dots to a pixel, tiles are of level %d', (scale, density, level) => {
  paint([ROOM], scale, density);
  expect(asked()).toEqual([`${level}/0/0`]);
});

test('a tile that arrives has its part painted again', async () => {
  expect(paint([ROOM])).toEqual([]);
  await answer(0, 'room');
  expect(repainted).toEqual([boxAt({ x: 0, y: 0 }, 4)]);
  expect(paint([ROOM])).toEqual(['room']);
});

test('a coarser tile stands in until the finer one arrives', async () => {
  paint([ROOM], 16);
  await answer(0, 'coarse');
  expect(paint([ROOM])).toEqual(['coarse']);
  await answer(1, 'fine');
  expect(paint([ROOM])).toEqual(['fine']);
});

test('an answer that was overtaken by a change is dropped', async () => {
  paint([ROOM]);
  tiles.outdate([ROOM]);
  paint([ROOM]);
  await answer(1, 'new');
  await answer(0, 'old');
  expect(paint([ROOM])).toEqual(['new']);
});

test('a tile that failed is asked for again', async () => {
  paint([ROOM]);
  requests[0]?.fail();
  await vi.runAllTimersAsync();
  paint([ROOM]);
  expect(asked()).toEqual(['0/0/0', '0/0/0']);
});
