/** All that is shown of a square map, arranged to be looked up by place. */

import type { Chunk, Marker, Run, SquareChunk, SquareView } from '../../api/types';
import { chunksOf } from '../kinds';
import { type Box, grown, joined, overlap, type Point } from '../plane';
import { boundsOf, boxAt, cornerOf, keyOf, type Segment, segmentOf, squaresUnder } from './grid';

export type Light = Run[3];
export type Ground = SquareView['ground'];
export interface Square extends SquareView, Point {}

export interface Door extends Segment {
  marker: Marker;
}

interface Block {
  chunk: SquareChunk;
  squares: Square[];
  walls: Segment[];
  box: Box | null;
}

/** How far paint may spread from the square or wall that it belongs to. */
const SPREAD = 2;

const union = (boxes: Box[]): Box | null => (boxes.length ? boxes.reduce(joined) : null);

const cutAlike = (square: Square, old?: Square): boolean =>
  old?.edition === square.edition && old.shape.join() === square.shape.join();

function blockOf(chunk: SquareChunk): Block {
  const squares = chunk.squares.flatMap((view) => {
    const corner = cornerOf(view.label);
    return corner ? [{ ...view, ...corner }] : [];
  });
  const walls = chunk.walls.map(segmentOf);
  return {
    chunk,
    squares,
    walls,
    box: union([...squares.flatMap(squaresUnder).map((at) => boxAt(at)), ...walls.map(boundsOf)]),
  };
}

export class Plan {
  doors: Door[] = [];
  private readonly blocks = new Map<string, Block>();
  private readonly squares = new Map<number, Square>();
  private lights: Map<number, Light> | null = null;
  private runs: readonly Run[] = [];

  /** `recut` is told of the squares under each one that appears, goes, or changes its shape or picture. */
  constructor(private readonly recut: (squares: Point[]) => void) {}

  /** Whether anyone is looking: if not, nothing is lit or veiled. */
  get hasSight(): boolean {
    return this.lights !== null;
  }

  /** Takes in what is now shown, and gives the parts that look different. */
  update(chunks: ReadonlyMap<string, Chunk>, markers: readonly Marker[], sight?: readonly Run[]): Box[] {
    const changed = [...this.takeChunks(chunks), ...this.takeDoors(markers), ...this.takeSight(sight)];
    return changed.map((box) => grown(box, SPREAD));
  }

  at(x: number, y: number): Square | undefined {
    return this.squares.get(keyOf(x, y));
  }

  /** The light on a square, or undefined if it is out of sight. */
  lightAt({ x, y }: Point): Light | undefined {
    return this.lights?.get(keyOf(x, y));
  }

  extent(): Box | null {
    return union(
      [...this.blocks.values()].flatMap(({ squares }) => squares.flatMap(squaresUnder).map((at) => boxAt(at))),
    );
  }

  /** The squares in a box, row by row from the left. */
  squaresIn(box: Box): Square[] {
    const found = [];
    const span = union(this.blocksIn(box).flatMap((block) => block.box ?? []));
    if (!span) return [];
    for (let y = Math.floor(Math.max(box.top, span.top)); y < Math.min(box.bottom, span.bottom); y++) {
      for (let x = Math.floor(Math.max(box.left, span.left)); x < Math.min(box.right, span.right); x++) {
        const square = this.at(x, y);
        if (square) found.push(square);
      }
    }
    return found;
  }

  wallsIn(box: Box): Segment[] {
    return this.blocksIn(box).flatMap(({ walls }) => walls.filter((wall) => overlap(boundsOf(wall), box)));
  }

  doorsIn(box: Box): Door[] {
    return this.doors.filter((door) => overlap(boundsOf(door), box));
  }

  private blocksIn(box: Box): Block[] {
    return [...this.blocks.values()].filter((block) => block.box && overlap(block.box, box));
  }

  private takeChunks(chunks: ReadonlyMap<string, Chunk>): Box[] {
    const gone = [...this.blocks.values()].filter(({ chunk }) => chunks.get(chunk.key) !== chunk);
    for (const { chunk } of gone) this.blocks.delete(chunk.key);
    const come = chunksOf(chunks, 'square')
      .filter(({ key }) => !this.blocks.has(key))
      .map(blockOf);
    for (const block of come) this.blocks.set(block.chunk.key, block);

    const before = gone.flatMap((block) => block.squares);
    const after = come.flatMap((block) => block.squares);
    const cut = after.filter((square) => !cutAlike(square, this.at(square.x, square.y)));
    const uncut = cut.flatMap(({ x, y }) => this.at(x, y) ?? []);
    for (const { x, y } of before) this.squares.delete(keyOf(x, y));
    for (const square of after) this.squares.set(keyOf(square.x, square.y), square);
    this.recut([...cut, ...uncut, ...before.filter(({ x, y }) => !this.at(x, y))].flatMap(squaresUnder));
    return [...gone, ...come].flatMap((block) => block.box ?? []);
  }

  private takeDoors(markers: readonly Marker[]): Box[] {
    const before = this.doors;
    this.doors = markers.flatMap((marker) => marker.lines.map((line) => ({ ...segmentOf(line), marker })));
    return differing(before, this.doors).map(boundsOf);
  }

  private takeSight(sight?: readonly Run[]): Box[] {
    const before = this.runs;
    const hasSight = this.hasSight;
    this.runs = sight ?? [];
    this.lights = sight ? new Map() : null;
    for (const [x, y, length, light] of this.runs) {
      for (let step = 0; step < length; step++) this.lights?.set(keyOf(x + step, y), light);
    }
    if (hasSight !== this.hasSight) return [...this.blocks.values()].flatMap((block) => block.box ?? []);
    return differing(before, this.runs).map(([x, y, length]) => boxAt({ x, y }, length, 1));
  }
}

/** What is in one list and has no equal in the other. */
function differing<T>(one: readonly T[], other: readonly T[]): T[] {
  const missing = (from: readonly T[], among: readonly T[]) => {
    const there = new Set(among.map((each) => JSON.stringify(each)));
    return from.filter((each) => !there.has(JSON.stringify(each)));
  };
  return [...missing(one, other), ...missing(other, one)];
}

/** The area of these squares, each cut to its shape. They come row by row, so that neighbours can be joined. */
export function areaOf(squares: readonly Square[]): Path2D {
  const area = new Path2D();
  let length = 0;
  squares.forEach(({ x, y, shape }, index) => {
    const next = squares[index + 1];
    if (shape.length) {
      shape.forEach((point, corner) => (corner ? area.lineTo(...point) : area.moveTo(...point)));
      area.closePath();
    } else if (next?.y === y && next.x === x + 1 && !next.shape.length) {
      length++;
    } else {
      area.rect(x - length, y, length + 1, 1);
      length = 0;
    }
  });
  return area;
}
