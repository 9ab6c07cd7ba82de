/** A square map as a board. */

import type { Chunk, Marker, Run } from '../../api/types';
import type { Board, FramingRules, Mode, Tile } from '../board';
import { around, type Box, contains, grown, plus, type Point } from '../plane';
import { cornerOf, coverOf, distanceToSegment, labelAt, meets } from './grid';
import type { Picture } from './paint/picture';
import { paintSquareTile } from './paint/tile';
import { Plan, type Square } from './plan';

const MIDDLE = { x: 0.5, y: 0.5 };
const CORNERS = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
];
const COMPASS = { north: { x: 0, y: -1 }, east: { x: 1, y: 0 }, south: { x: 0, y: 1 }, west: { x: -1, y: 0 } };
const LIGHT_WORDS = { bright: 'in bright light', dim: 'in dim light', dark: 'in darkness' };
/** A tap this near to a door's line is on the door. */
const DOOR_REACH = 0.18;
/** Room for the walls and their hatching. */
const MARGIN = 0.6;
/** With figures on it, a map that would be smaller than this is shown round the active one instead of whole. */
const SMALLEST_FIT = { gm: 12, player: Infinity, screen: 28 };

export class SquareBoard implements Board {
  readonly snapsToCorners = true;
  readonly readableScale = 42;
  private readonly plan = new Plan((squares) => this.picture?.outdate(squares));

  constructor(
    private readonly dark: boolean,
    private readonly picture: Picture | null,
  ) {}

  update(chunks: ReadonlyMap<string, Chunk>, markers: readonly Marker[], sight?: readonly Run[]): Box[] {
    return this.plan.update(chunks, markers, sight);
  }

  extent(): Box | null {
    const box = this.plan.extent();
    return box && grown(box, MARGIN);
  }

  framing(mode: Mode, hasFigures: boolean): FramingRules {
    if (!hasFigures) return { smallestFit: 0, margin: 2, keepsCentred: false };
    // A figure needs room to see where it can go next.
    return { smallestFit: SMALLEST_FIT[mode], margin: 6, keepsCentred: false };
  }

  paint(tile: Tile): void {
    paintSquareTile(tile, this.plan, this.picture, this.dark);
  }

  labelAt(point: Point): string {
    return labelAt(point);
  }

  pickAt(point: Point): string {
    const shut = this.plan.doorsIn(around(point, 1)).filter(({ marker }) => marker.state === 'closed');
    return shut.find((door) => distanceToSegment(door, point) < DOOR_REACH)?.marker.label ?? labelAt(point);
  }

  centre(label: string): Point | null {
    const corner = cornerOf(label);
    return corner && plus(corner, MIDDLE);
  }

  outline(label: string): Point[] {
    const corner = cornerOf(label);
    return corner ? CORNERS.map((step) => plus(corner, step)) : [];
  }

  step(label: string, right: number, down: number): string {
    const corner = cornerOf(label);
    return corner ? labelAt(plus(corner, { x: right, y: down })) : label;
  }

  /** Between squares that touch only at a corner, a course goes across first. */
  via(from: Point, to: Point): string {
    return labelAt({ x: to.x, y: from.y });
  }

  describe(label: string): string {
    const corner = cornerOf(label);
    const square = corner && this.plan.at(corner.x, corner.y);
    return `${label}: ${square ? [...this.facts(square), ...this.sides(square)].join(', ') : 'unknown'}`;
  }

  features(label: string, markers: readonly Marker[]): string[] {
    const centre = this.centre(label);
    const here = markers.filter((marker) => {
      const cover = coverOf(marker);
      return centre && cover && contains(cover, centre);
    });
    return here.map(({ name, state, locked, found }) => {
      const words = [name];
      if (state) words.push(state);
      if (locked) words.push('locked');
      if (!found) words.push('not found');
      return words.join(', ');
    });
  }

  private facts(square: Square): string[] {
    const light = this.plan.lightAt(square);
    const facts = [square.bridge ? `bridge over ${square.ground}` : square.ground];
    if (square.footprints) facts.push('footprints');
    if (light) facts.push(LIGHT_WORDS[light]);
    else if (this.plan.hasSight) facts.push(square.known ? 'remembered' : 'unknown to the group');
    return facts;
  }

  private sides(square: Square): string[] {
    const centre = plus(square, MIDDLE);
    const near = around(centre, 1);
    return Object.entries(COMPASS).flatMap(([direction, step]) => {
      const door = this.plan.doorsIn(near).find((line) => meets(line, centre, plus(centre, step)));
      const wall = this.plan.wallsIn(near).find((line) => meets(line, centre, plus(centre, step)));
      if (door) return `${door.marker.state} door to the ${direction}`;
      return wall ? `${wall.clear ? 'see-through wall' : 'wall'} to the ${direction}` : [];
    });
  }
}
