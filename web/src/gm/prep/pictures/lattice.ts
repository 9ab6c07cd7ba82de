/** The grid of an alignment, in map units, as in `wending.maps.alignment`. */

import type { Alignment, HexGrid } from '../../../api/types';
import { type Cell, cellAt, cellOf, centreOf, corner, labelOf, SIDES } from '../../../map/hex/grid';
import { around, type Box, joined, type Point } from '../../../map/plane';
import { cornerOf, labelAt } from '../../../map/square/grid';

export type Layout = Omit<Alignment, 'box'>;
export type Shape = Alignment['shape'];

export interface Lattice {
  /** What the two marks stand on: the outer corners of squares, or the centres of the first and last hex. */
  anchors: [Point, Point];
  label(cell: Cell): string;
  cell(label: string): Cell | null;
  cellAt(point: Point): Cell;
  outline(cell: Cell): Point[];
}

/** From one column to the next, and from one row to the next. */
export const STEPS: Record<Shape, Point> = {
  flat: { x: 1.5, y: Math.sqrt(3) },
  pointy: { x: Math.sqrt(3), y: 1.5 },
  square: { x: 1, y: 1 },
};

export const lastOf = ({ first, columns, rows }: Layout): Cell => [first[0] + columns - 1, first[1] + rows - 1];

export function gridOf({ shape, first, raised }: Layout): HexGrid {
  const pointy = shape === 'pointy';
  return { pointy, shoved: (first[pointy ? 1 : 0] + (raised ? 0 : 1)) % 2 ? 'odd' : 'even' };
}

export function latticeOf(layout: Layout): Lattice {
  const first = layout.first;
  const last = lastOf(layout);
  const grid = gridOf(layout);
  if (layout.shape !== 'square') {
    return {
      anchors: [centreOf(grid, first), centreOf(grid, last)],
      label: labelOf,
      cell: cellOf,
      cellAt: (point) => cellAt(grid, point),
      outline: (cell) => SIDES.map((side) => corner(grid, centreOf(grid, cell), side)),
    };
  }
  return {
    anchors: [
      { x: first[0], y: first[1] },
      { x: last[0] + 1, y: last[1] + 1 },
    ],
    label: ([x, y]) => labelAt({ x, y }),
    cell(label) {
      const found = cornerOf(label);
      return found && [found.x, found.y];
    },
    cellAt: ({ x, y }) => [Math.floor(x), Math.floor(y)],
    outline: ([x, y]) => [
      { x, y },
      { x: x + 1, y },
      { x: x + 1, y: y + 1 },
      { x, y: y + 1 },
    ],
  };
}

export function cellsOf({ first, columns, rows }: Layout): Cell[] {
  return Array.from({ length: columns * rows }, (_, at) => [
    first[0] + (at % columns),
    first[1] + Math.floor(at / columns),
  ]);
}

/** The box round a whole grid. Two lines of cells at each end take in both ways of the stagger. */
export function extentOf(layout: Layout): Box {
  const [column, row] = lastOf(layout);
  const ends = [layout.first, [column - 1, row - 1] as Layout['first']];
  const cells = ends.flatMap((first) => cellsOf({ ...layout, first, columns: 2, rows: 2 }));
  return cells
    .flatMap(latticeOf(layout).outline)
    .map((point) => around(point, 0))
    .reduce(joined);
}
