/** Hex labels and geometry, as in `wending.maps.hex.grid`. */

import type { HexGrid } from '../../api/types';
import type { Box, Point } from '../plane';

export type Cell = readonly [column: number, row: number];

/** Clockwise, from north on a flat-topped map and from north-east on a pointy one. */
export const SIDES = [0, 1, 2, 3, 4, 5] as const;

/** From a hex's centre to the middle of a side. */
export const APOTHEM = Math.sqrt(3) / 2;

const FLAT_DIRECTIONS = ['north', 'north-east', 'south-east', 'south', 'south-west', 'north-west'];
const POINTY_DIRECTIONS = ['north-east', 'east', 'south-east', 'south-west', 'west', 'north-west'];
const LABEL = /^(?:(-?\d\d)(-?\d\d)|(-?\d{1,4})\.(-?\d{1,4}))$/;

/** `0302`, `-01-02`, or `100.100` where two digits are too few. */
export function labelOf(cell: Cell): string {
  const halves = cell.map((n) => (n < 0 ? '-' : '') + String(Math.abs(n)).padStart(2, '0'));
  return halves.join(cell.every((n) => Math.abs(n) < 100) ? '' : '.');
}

/** The cell that a label names, or null if it is no label. */
export function cellOf(label: string): Cell | null {
  const found = LABEL.exec(label.trim());
  return found && [Number(found[1] ?? found[3]), Number(found[2] ?? found[4])];
}

export function neighbour(grid: HexGrid, cell: Cell, side: number): Cell {
  return cellAt(grid, towards(grid, centreOf(grid, cell), side, 2 * APOTHEM));
}

/** The six hexes that touch this one, in the order of their sides; none if `label` is no label. */
export function neighbours(grid: HexGrid, label: string): { label: string; direction: string }[] {
  const cell = cellOf(label);
  if (!cell) return [];
  return directions(grid).map((direction, side) => ({ label: labelOf(neighbour(grid, cell, side)), direction }));
}

/** The compass names of the six sides. */
export const directions = (grid: HexGrid): readonly string[] => (grid.pointy ? POINTY_DIRECTIONS : FLAT_DIRECTIONS);

export function centreOf(grid: HexGrid, cell: Cell): Point {
  const [line, place] = grid.pointy ? [cell[1], cell[0]] : cell;
  const out = 1.5 * line;
  const along = APOTHEM * (2 * (place - shift(grid, line)) + line);
  return grid.pointy ? { x: along, y: out } : { x: out, y: along };
}

/** The point `reach` from `centre` towards a side. Half a side further round is a corner. */
export function towards(grid: HexGrid, centre: Point, side: number, reach = APOTHEM): Point {
  const angle = ((side + (grid.pointy ? 0.5 : 0)) * Math.PI) / 3;
  return { x: centre.x + Math.sin(angle) * reach, y: centre.y - Math.cos(angle) * reach };
}

/** The corner at the clockwise end of a side. */
export const corner = (grid: HexGrid, centre: Point, side: number, reach = 1): Point =>
  towards(grid, centre, side + 0.5, reach);

export function cellAt(grid: HexGrid, point: Point): Cell {
  const { x: line, y: place } = axial(grid, point);
  const third = -line - place;
  let [q, r] = [Math.round(line), Math.round(place)];
  const s = Math.round(third);
  const missQ = Math.abs(q - line);
  const missR = Math.abs(r - place);
  const missS = Math.abs(s - third);
  if (missQ > missR && missQ > missS) q = -r - s;
  else if (missR > missS) r = -q - s;
  return cellOfAxial(grid, q, r);
}

/**
 * A point on slanted axes where hex centres are whole numbers: x counts columns (rows, if pointy), y runs along them.
 */
export function axial(grid: HexGrid, point: Point): Point {
  const line = (grid.pointy ? point.y : point.x) / 1.5;
  return { x: line, y: (grid.pointy ? point.x : point.y) / (2 * APOTHEM) - line / 2 };
}

export function cellOfAxial(grid: HexGrid, line: number, place: number): Cell {
  const along = place + shift(grid, line);
  return grid.pointy ? [along, line] : [line, along];
}

/** Every cell whose centre is in the box, and a few beside it, always in the same order. */
export function* cellsIn(grid: HexGrid, box: Box): Generator<Cell> {
  const [left, top] = cellAt(grid, { x: box.left, y: box.top });
  const [right, bottom] = cellAt(grid, { x: box.right, y: box.bottom });
  for (let row = top; row <= bottom; row++) for (let column = left; column <= right; column++) yield [column, row];
}

const shift = (grid: HexGrid, line: number): number => Math.floor((line + (grid.shoved === 'even' ? 1 : 0)) / 2);
