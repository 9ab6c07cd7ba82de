/** The paper's texture, which is painted over everything else. */

import type { Tile } from '../board';
import { seededRandom } from './random';
import { canvasOf } from './strokes';

/** The grain's side divides a tile's, so the grain runs on from one tile to the next. */
const SIZE = 256;

let grain: HTMLCanvasElement | undefined;

function makeGrain(): HTMLCanvasElement {
  const random = seededRandom('paper');
  const picture = new ImageData(SIZE, SIZE);
  for (let dot = 0; dot < picture.data.length; dot += 4) {
    const tooth = random(-1, 1) * random();
    picture.data.set(tooth > 0 ? [255, 250, 235, tooth * 14] : [70, 45, 15, tooth * -20], dot);
  }
  const ctx = canvasOf(SIZE, SIZE);
  ctx.putImageData(picture, 0, 0);
  return ctx.canvas;
}

export function paintGrain({ ctx, box, scale }: Tile): void {
  grain ??= makeGrain();
  const side = SIZE / scale;
  for (let x = box.left; x < box.right; x += side) {
    for (let y = box.top; y < box.bottom; y += side) ctx.drawImage(grain, x, y, side, side);
  }
}
