/** Lines that follow the sides of hexes: coasts, and the rivers, canyons and cliffs along edges. */

import type { Edge } from '../../../api/types';
import type { Line } from '../../canvas/strokes';
import { bend, between, type Point, sampled } from '../../plane';
import { corner, SIDES, towards } from '../grid';
import type { Land, Plot } from '../land';
import type { Stretch } from './wayLines';

/** The shore of a water hex, in pieces, each running with the water on its right. */
export function shoreOf(land: Land, plot: Plot): Line[] {
  if (plot.hex.look !== 'water') return [];
  const { grid } = land;
  const looks = SIDES.map((side) => land.neighbourOf(plot, side)?.hex.look);
  return SIDES.flatMap((side) => {
    const look = looks[side];
    const before = looks[(side + 5) % 6];
    const after = looks[(side + 1) % 6];
    if (!look || look === 'water') return [];
    const middle = towards(grid, plot.centre, side);
    const start = corner(grid, plot.centre, side - 1);
    const end = corner(grid, plot.centre, side);
    const onward =
      after === 'water' ? between(end, corner(grid, plot.centre, side, 2)) : towards(grid, plot.centre, side + 1);
    const pieces = [after ? bend(middle, end, onward) : straight(middle, end)];
    if (!before) pieces.push(straight(start, middle));
    return pieces;
  });
}

/**
 * The lines of one kind of edge, rounded where it turns a corner. The two hexes of an edge each draw the half that is
 * clockwise for them, and both halves if the other is not shown.
 */
export function edgesOf(land: Land, plot: Plot, kind: Edge['kind']): Stretch[] {
  const { grid } = land;
  const has = (holder: Plot | undefined, side: number) =>
    holder?.hex.edges.some((edge) => edge.kind === kind && edge.side === side % 6);
  return plot.hex.edges.flatMap(({ kind: found, side }) => {
    if (found !== kind) return [];
    const middle = towards(grid, plot.centre, side);
    const half = (turn: 1 | 5): Stretch => {
      const next = (side + turn) % 6;
      const reach = turn === 1 ? side : side - 1;
      const end = corner(grid, plot.centre, reach);
      if (has(plot, next)) return { line: bend(middle, end, towards(grid, plot.centre, next)), tapers: false };
      const leaves =
        has(land.neighbourOf(plot, side), side + 2 * turn) || has(land.neighbourOf(plot, next), side + 6 - turn);
      if (!leaves) return { line: straight(end, middle), tapers: true };
      return { line: bend(middle, end, between(end, corner(grid, plot.centre, reach, 2))), tapers: false };
    };
    return land.neighbourOf(plot, side) ? [half(1)] : [half(1), half(5)];
  });
}

const straight = (from: Point, to: Point): Line => sampled(4, (along) => between(from, to, along));
