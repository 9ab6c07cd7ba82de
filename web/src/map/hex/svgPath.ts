/** Lines on a map, as SVG has them. */

import type { Point } from '../plane';

export function pathThrough(points: Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`).join('L')}`;
}
