/** The light on slivers of floor between a square and a wall that runs through its neighbour. */

import { distance, type Point } from '../../plane';
import { encloses, squaresUnder } from '../grid';
import type { Plan, Square } from '../plan';

/**
 * Give each dot of a sliver the tint of the nearest dot in the square that overhangs it.
 * The image has `dots` to a square, and starts at `corner`.
 */
export function tintOverhangs(
  image: ImageData,
  corner: Point,
  dots: number,
  plan: Plan,
  squares: readonly Square[],
): void {
  const tints = new Uint32Array(image.data.buffer);
  const claims = new Map<number, number>();
  const indexOf = ({ x, y }: Point) =>
    Math.floor((y - corner.y) * dots) * image.width + Math.floor((x - corner.x) * dots);
  const shown = ({ x, y }: Point) =>
    x >= corner.x && y >= corner.y && x < corner.x + image.width / dots && y < corner.y + image.height / dots;
  const clamp = (at: number, start: number) => Math.min(Math.max(at, start), start + 1 - 0.5 / dots);

  for (const square of squares) {
    for (const under of squaresUnder(square).filter(shown)) {
      const known = plan.at(under.x, under.y);
      if (known === square || known?.shape.length === 0) continue;
      for (let dot = 0; dot < dots * dots; dot++) {
        const at = { x: under.x + ((dot % dots) + 0.5) / dots, y: under.y + (Math.floor(dot / dots) + 0.5) / dots };
        const inside = encloses(square.shape, at);
        if (known && (!inside || encloses(known.shape, at))) continue;
        const nearest = { x: clamp(at.x, square.x), y: clamp(at.y, square.y) };
        // A square whose shape holds the dot comes first, then one that is in sight, then the nearest.
        const claim = (inside ? 4 : 0) + (plan.lightAt(square) ? 2 : 0) - distance(at, nearest);
        if (claim <= (claims.get(indexOf(at)) ?? -Infinity)) continue;
        claims.set(indexOf(at), claim);
        tints[indexOf(at)] = tints[indexOf(nearest)] ?? 0;
      }
    }
  }
}
