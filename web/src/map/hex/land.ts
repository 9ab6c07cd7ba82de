/** The hexes that are shown, found by cell. */

import type { Chunk, HexGrid, HexView, Marker } from '../../api/types';
import { chunksOf } from '../kinds';
import { around, type Box, joined, type Point } from '../plane';
import { type Cell, cellOf, cellsIn, centreOf, neighbour } from './grid';

/** A hex in its place. It is replaced when it changes, so what is worked out from it can be kept beside it. */
export interface Plot {
  readonly hex: HexView;
  readonly cell: Cell;
  readonly centre: Point;
  /** How many markers stand here. */
  readonly markerCount: number;
}

/** A hex's paint and lines reach this far from its centre. */
const REACH = 2.6;

const keyOf = (cell: Cell): number => cell[0] * 32768 + cell[1];

export class Land {
  private readonly plots = new Map<number, Plot>();
  private chunks: ReadonlyMap<string, Chunk> = new Map();
  private markerCount = new Map<string, number>();

  /** `onpatch` is told the centre of each hex whose piece of the picture changes. */
  constructor(
    readonly grid: HexGrid,
    private readonly onpatch?: (centre: Point) => void,
  ) {}

  at(cell: Cell): Plot | undefined {
    return this.plots.get(keyOf(cell));
  }

  neighbourOf(plot: Plot, side: number): Plot | undefined {
    return this.at(neighbour(this.grid, plot.cell, side));
  }

  within(box: Box): Plot[] {
    const plots = [];
    for (const cell of cellsIn(this.grid, box)) {
      const plot = this.at(cell);
      if (plot) plots.push(plot);
    }
    return plots;
  }

  extent(): Box | null {
    let extent: Box | null = null;
    for (const { centre } of this.plots.values()) extent = joined(extent ?? around(centre, 1), around(centre, 1));
    return extent;
  }

  /** Take in what is now shown, and give a box round each hex that looks different. */
  update(chunks: ReadonlyMap<string, Chunk>, markers: readonly Marker[]): Box[] {
    const markerCount = new Map<string, number>();
    for (const { label } of markers) markerCount.set(label, (markerCount.get(label) ?? 0) + 1);

    const touched = new Map<string, HexView | undefined>();
    for (const label of [...markerCount.keys(), ...this.markerCount.keys()]) {
      const cell = markerCount.get(label) === this.markerCount.get(label) ? null : cellOf(label);
      if (cell) touched.set(label, this.at(cell)?.hex);
    }
    for (const hex of hexesOnlyIn(this.chunks, chunks)) touched.set(hex.label, undefined);
    for (const hex of hexesOnlyIn(chunks, this.chunks)) touched.set(hex.label, hex);
    this.chunks = chunks;
    this.markerCount = markerCount;
    return [...touched].flatMap(([label, hex]) => this.put(label, hex));
  }

  private put(label: string, hex: HexView | undefined): Box[] {
    const cell = cellOf(label);
    if (!cell) return [];
    const old = this.at(cell);
    const markerCount = this.markerCount.get(label) ?? 0;
    if (old?.markerCount === markerCount && JSON.stringify(old.hex) === JSON.stringify(hex)) return [];
    const centre = centreOf(this.grid, cell);
    if ((old?.hex.patch ?? '') !== (hex?.patch ?? '')) this.onpatch?.(centre);
    if (hex) this.plots.set(keyOf(cell), { hex, cell, centre, markerCount });
    else this.plots.delete(keyOf(cell));
    return [around(centre, REACH)];
  }
}

function hexesOnlyIn(these: ReadonlyMap<string, Chunk>, those: ReadonlyMap<string, Chunk>): HexView[] {
  return chunksOf(these, 'hex')
    .filter((chunk) => those.get(chunk.key) !== chunk)
    .flatMap((chunk) => chunk.hexes);
}

/** Caches the result of `work` for each plot. */
export function perPlot<T>(work: (grid: HexGrid, plot: Plot) => T): (grid: HexGrid, plot: Plot) => T {
  const done = new WeakMap<Plot, T>();
  return (grid, plot) => {
    const result = done.get(plot) ?? work(grid, plot);
    done.set(plot, result);
    return result;
  };
}
