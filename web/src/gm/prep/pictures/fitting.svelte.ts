/** A grid that is being fitted to a picture. Points are on the picture, whose longer side is `LENGTH`. */

import type { Alignment, HexGrid, PictureStudy } from '../../../api/types';
import type { Cell } from '../../../map/hex/grid';
import type { Point } from '../../../map/plane';
import { extentOf, gridOf, lastOf, latticeOf, type Layout, type Shape, STEPS } from './lattice';

export const COUNTS = { least: 2, most: 200 };

/** What a click on the picture places. */
export type Aim = 'first' | 'last' | 'start';

const LENGTH = 100;
const WHOLE: Alignment['box'] = [0, 0, 1, 1];
const COLUMNS_UNRULED = 16;
const EVERY_COUNT = Array.from({ length: COUNTS.most - COUNTS.least + 1 }, (_, index) => COUNTS.least + index);

/** The count whose `ratio` is nearest to 1. */
function bestCount(ratio: (count: number) => number): number {
  const misses = EVERY_COUNT.map((count) => Math.abs(Math.log(ratio(count))));
  return COUNTS.least + Math.max(0, misses.indexOf(Math.min(...misses)));
}

export class Fitting {
  readonly size: Point;
  aim = $state<Aim | null>('first');
  raised = $state(false);
  first = $state.raw<Layout['first']>([1, 1]);
  /** Counts that the GM has given. The others follow from the picture. */
  given = $state.raw<{ columns?: number; rows?: number }>({});
  /** Where the pointer is, which the last mark follows until it is placed. */
  hover = $state.raw<Point | null>(null);

  #shape = $state<Shape>('flat');
  #placed = $state.raw<{ first?: Point; last?: Point }>({});
  #start = $state.raw<Point | null>(null);

  readonly #filling = $derived(this.#counted((layout) => this.#scaleWithin(layout, WHOLE)));

  /** A mark that has not been placed is where it would be if the grid filled the picture. */
  readonly marks = $derived.by((): [Point, Point] => {
    const [first, last] = this.#marksWithin(this.#filling, WHOLE);
    const hovered = this.aim === 'last' ? this.hover : null;
    return [this.#placed.first ?? first, hovered ?? this.#placed.last ?? last];
  });
  readonly layout = $derived(this.#counted((layout) => this.#scaleBetweenMarks(layout)));
  readonly lattice = $derived(latticeOf(this.layout));
  /** The picture's units to one of the map's, each way. */
  readonly scale = $derived(this.#scaleBetweenMarks(this.layout));
  readonly isValid = $derived(this.scale.x > 0 && this.scale.y > 0);

  readonly start = $derived.by((): Cell | null => {
    const cell = this.#start && this.lattice.cellAt(this.#onMap(this.#start));
    const first = this.first;
    const last = lastOf(this.layout);
    return cell && ([0, 1] as const).every((axis) => first[axis] <= cell[axis] && cell[axis] <= last[axis])
      ? cell
      : null;
  });

  readonly alignment = $derived.by((): Alignment => {
    const { left, top, right, bottom } = extentOf(this.layout);
    const from = this.onPicture({ x: left, y: top });
    const to = this.onPicture({ x: right, y: bottom });
    const { x, y } = this.size;
    // Rounded, so that a grid which is taken up again and left alone cuts a picture just as before.
    const part = (at: number, whole: number) => Number((at / whole).toFixed(6));
    return { ...this.layout, box: [part(from.x, x), part(from.y, y), part(to.x, x), part(to.y, y)] };
  });

  constructor(private readonly study: PictureStudy) {
    const longer = Math.max(study.width, study.height);
    this.size = { x: (LENGTH * study.width) / longer, y: (LENGTH * study.height) / longer };
    this.shape = study.ruled?.shape ?? 'flat';
  }

  get shape(): Shape {
    return this.#shape;
  }

  set shape(shape: Shape) {
    if ((shape === 'square') !== (this.#shape === 'square')) this.first = shape === 'square' ? [0, 0] : [1, 1];
    this.#shape = shape;
  }

  /** Lays the grid as it lay on an earlier picture. */
  restore({ box, ...layout }: Alignment): void {
    const [first, last] = this.#marksWithin(layout, box);
    this.shape = layout.shape;
    this.raised = layout.raised;
    this.first = layout.first;
    this.given = layout;
    this.#placed = { first, last };
    this.aim = null;
  }

  /** Shapes and staggers the grid like that of a map that had no picture. */
  match(grid: HexGrid | null): void {
    if (!grid) {
      this.shape = 'square';
      return;
    }
    this.shape = grid.pointy ? 'pointy' : 'flat';
    if (gridOf(this.layout).shoved !== grid.shoved) this.raised = !this.raised;
  }

  place(point: Point): void {
    if (this.aim === 'start') this.#start = point;
    else if (this.aim) this.#placed = { ...this.#placed, [this.aim]: point };
    this.hover = null;
  }

  /** Moves what is aimed at: a mark by `pixel` for each step, and the start by a cell. */
  nudge(right: number, down: number, pixel: number): void {
    this.hover = null;
    const [first, last] = this.marks;
    const { x, y } = STEPS[this.shape];
    const step = this.aim === 'start' ? { x: x * this.scale.x, y: y * this.scale.y } : { x: pixel, y: pixel };
    const middle = { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2 };
    const from = { first, last, start: this.#start ?? middle }[this.aim ?? 'start'];
    this.place({ x: from.x + right * step.x, y: from.y + down * step.y });
  }

  onPicture({ x, y }: Point): Point {
    const [mark] = this.marks;
    const [anchor] = this.lattice.anchors;
    return { x: mark.x + (x - anchor.x) * this.scale.x, y: mark.y + (y - anchor.y) * this.scale.y };
  }

  #onMap({ x, y }: Point): Point {
    const origin = this.onPicture({ x: 0, y: 0 });
    return { x: (x - origin.x) / this.scale.x, y: (y - origin.y) / this.scale.y };
  }

  /** The counts that best fit the grid that is ruled on the picture or, with none, that keep cells in shape. */
  #counted(scaleOf: (layout: Layout) => Point): Layout {
    const { shape, raised, first, given } = this;
    const scale = (columns: number, rows: number) => scaleOf({ shape, raised, first, columns, rows });
    const ruled = this.study.ruled?.shape === shape && !given.columns ? this.study.ruled : null;
    const rowsFor = (columns: number) =>
      given.rows ??
      bestCount((rows) => {
        const { x, y } = scale(columns, rows);
        return y / (ruled ? (ruled.down * this.size.y) / STEPS[shape].y : x);
      });
    const columnsFor = (rows: number, across: number) =>
      bestCount((columns) => (scale(columns, rows).x * STEPS[shape].x) / (across * this.size.x));
    const columns = given.columns ?? (ruled ? columnsFor(rowsFor(3), ruled.across) : COLUMNS_UNRULED);
    return { shape, raised, first, columns, rows: rowsFor(columns) };
  }

  #scaleBetweenMarks(layout: Layout): Point {
    const [a, b] = latticeOf(layout).anchors;
    const [first, last] = this.marks;
    return { x: (last.x - first.x) / (b.x - a.x), y: (last.y - first.y) / (b.y - a.y) };
  }

  #scaleWithin(layout: Layout, box: Alignment['box']): Point {
    const { left, top, right, bottom } = extentOf(layout);
    return {
      x: ((box[2] - box[0]) * this.size.x) / (right - left),
      y: ((box[3] - box[1]) * this.size.y) / (bottom - top),
    };
  }

  #marksWithin(layout: Layout, box: Alignment['box']): [Point, Point] {
    const { left, top } = extentOf(layout);
    const scale = this.#scaleWithin(layout, box);
    const [a, b] = latticeOf(layout).anchors;
    const mark = ({ x, y }: Point) => ({
      x: box[0] * this.size.x + (x - left) * scale.x,
      y: box[1] * this.size.y + (y - top) * scale.y,
    });
    return [mark(a), mark(b)];
  }
}
