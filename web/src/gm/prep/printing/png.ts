/** Turning a map's SVG into a PNG for print. */

import { Failure } from '../../../api/routes';
import { canvasOf } from '../../../map/canvas/strokes';

/** Dots to one of the drawing's pixels, which gives about 300 to the inch. */
const DENSITY = 3;
/** The largest canvas that every browser will make. */
const MOST_DOTS = 4096 ** 2;

/** Draws an SVG as a PNG. Throws `Failure`. */
export async function pngOf(svg: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const density = Math.min(DENSITY, Math.sqrt(MOST_DOTS / (image.width * image.height)));
  const ctx = canvasOf(Math.floor(image.width * density), Math.floor(image.height * density));
  ctx.drawImage(image, 0, 0, ctx.canvas.width, ctx.canvas.height);
  const png = await new Promise<Blob | null>((resolve) => ctx.canvas.toBlob(resolve));
  if (!png) throw new Failure('This browser could not make so large a PNG. Save it as SVG.', 0);
  return png;
}
