/**
 * What the trail of a pointer means to each kind of tool. It gives the arguments that the server's `Gesture` lists.
 */

import type { Marker, Tool } from '../../api/types';
import type { Board } from '../board';
import { between, compassPoint, contains, distance, plus, type Point, sampled } from '../plane';
import { coverOf, distanceToSegment, labelAt, segmentOf } from '../square/grid';
import { HALF_ROOM, snapped, ZONE_SPACING } from '../zone/sketch';

export type Gesture = Tool['gesture'];

/**
 * A tool in hand. `use` settles once the act has been answered. One that is pointed at things takes only its `kinds`,
 * if it names any, and is given `choose` when a tap could mean several.
 */
export interface Pen {
  gesture: Gesture;
  kinds: Tool['kinds'];
  /** Whether the regions' borders and names stay hidden while it is in hand. */
  plain?: boolean;
  choose: (among: Marker[]) => void;
  use: (args: Record<string, unknown>) => Promise<void>;
}

/** What would be sent, if the gesture is whole, and the `areas` and `line` of its preview. */
export interface GestureResult {
  args?: Record<string, unknown>;
  /** The things that it could mean, if there are several. */
  among?: Marker[];
  areas?: Point[][];
  line?: Point[];
}

/** The points that a pointer has passed, from where it was pressed to where it is now. */
export type Trail = readonly [Point, ...Point[]];

/** The gestures that have a start and an end. */
export const TWO_ENDED: readonly Gesture[] = ['course', 'box', 'line', 'span', 'link'];

/** Pointer events come far apart in a quick drag, so the line between two is tried at this spacing. */
const SPACING = 0.2;
/** A course takes in a place once it is this far from its side towards its centre, so not by clipping a corner. */
const WELL_INSIDE = 0.9;
/** A tap this near to a door's line is on the door. */
const DOOR_REACH = 0.3;
/** A room's number stands on its top left corner, and a tap this near to that is on the number. */
const NUMBER_REACH = 0.45;

const last = (trail: Trail): Point => trail.at(-1) ?? trail[0];

const filledIn = (trail: Trail): Point[] =>
  trail.flatMap((to, index) => {
    const from = trail[index - 1] ?? to;
    return sampled(Math.ceil(distance(from, to) / SPACING) || 1, (along) => between(from, to, along));
  });

const boxBetween = (a: Point, b: Point): Point[] => [a, { x: b.x, y: a.y }, b, { x: a.x, y: b.y }];

export function sidesOf(board: Board, label: string): { ends: [Point, Point]; middle: Point }[] {
  return board.outline(label).map((from, index, corners) => {
    const to = corners[(index + 1) % corners.length] ?? from;
    return { ends: [from, to], middle: between(from, to) };
  });
}

const nearestSide = (board: Board, point: Point) =>
  sidesOf(board, board.labelAt(point)).sort((a, b) => distance(a.middle, point) - distance(b.middle, point))[0];

function tap(trail: Trail, board: Board): GestureResult {
  const at = board.labelAt(last(trail));
  return at ? { args: { at }, areas: [board.outline(at)] } : {};
}

/** A room's note is pointed at only by its number, and never by the floor that it covers. */
function isAt(marker: Marker, point: Point, board: Board): boolean {
  const cover = coverOf(marker);
  if (!cover) return marker.label === board.labelAt(point);
  if (marker.kind === 'room') return distance(point, { x: cover.left, y: cover.top }) < NUMBER_REACH;
  return contains(cover, point);
}

/** A door that is pointed at, or else what stands in the place. */
function thing(trail: Trail, board: Board, markers: readonly Marker[]): GestureResult {
  const point = last(trail);
  for (const { id, lines } of markers) {
    const door = lines.map(segmentOf).find((line) => distanceToSegment(line, point) < DOOR_REACH);
    if (door) return { args: { feature: id }, line: [door.from, door.to] };
  }
  const among = markers.filter((marker) => !marker.lines.length && isAt(marker, point, board));
  const [found] = among;
  if (!found) return {};
  const areas = [board.outline(found.label)];
  return among.length > 1 ? { among, areas } : { args: { feature: found.id }, areas };
}

function side(trail: Trail, board: Board): GestureResult {
  const at = board.labelAt(last(trail));
  const centre = board.centre(at);
  const nearest = nearestSide(board, last(trail));
  if (!centre || !nearest) return {};
  return { args: { at, side: compassPoint(plus(nearest.middle, centre, -1)) }, line: nearest.ends };
}

function spot(trail: Trail, board: Board): GestureResult {
  if (board.labelAt(last(trail))) return {};
  const { x, y } = snapped(last(trail));
  const centre = { x: x * ZONE_SPACING, y: y * ZONE_SPACING };
  return { args: { x, y }, areas: [boxBetween(plus(centre, HALF_ROOM, -1), plus(centre, HALF_ROOM))] };
}

function stroke(trail: Trail, board: Board): GestureResult {
  const at = [...new Set(filledIn(trail).map((point) => board.labelAt(point)))].filter(Boolean);
  return at.length ? { args: { at }, areas: at.map((label) => board.outline(label)) } : {};
}

/** The places passed through, in order. Going back over one takes it off again. */
function course(trail: Trail, board: Board): GestureResult {
  const at = [board.labelAt(trail[0])];
  const stepTo = (label: string) => {
    if (label === at.at(-2)) at.pop();
    else if (label !== at.at(-1)) at.push(label);
  };
  filledIn(trail).forEach((point, index, points) => {
    const label = board.labelAt(point);
    const from = board.centre(at.at(-1) ?? label);
    const to = board.centre(label);
    const near = nearestSide(board, point);
    if (!from || !to || !near) return;
    if (index < points.length - 1 && distance(point, to) > WELL_INSIDE * distance(near.middle, to)) return;
    if (board.via) stepTo(board.via(from, to));
    stepTo(label);
  });
  const line = at.flatMap((label) => board.centre(label) ?? []);
  return { args: { at }, line, areas: at.map((label) => board.outline(label)) };
}

function box(trail: Trail): GestureResult {
  const a = trail[0];
  const b = last(trail);
  const from = { x: Math.floor(Math.min(a.x, b.x)), y: Math.floor(Math.min(a.y, b.y)) };
  const to = { x: Math.floor(Math.max(a.x, b.x)) + 1, y: Math.floor(Math.max(a.y, b.y)) + 1 };
  return { args: { at: labelAt(from), width: to.x - from.x, height: to.y - from.y }, areas: [boxBetween(from, to)] };
}

/** The corners nearest to a trail's ends or, if those are one, the nearest side of a square. */
function cornersOf(trail: Trail, board: Board): [Point, Point] {
  const nearest = ({ x, y }: Point) => ({ x: Math.round(x), y: Math.round(y) });
  const from = nearest(trail[0]);
  const to = nearest(last(trail));
  return distance(from, to) ? [from, to] : (nearestSide(board, last(trail))?.ends ?? [from, to]);
}

function line(trail: Trail, board: Board): GestureResult {
  const [from, to] = cornersOf(trail, board);
  return { args: { at: labelAt(from), to: labelAt(to) }, line: [from, to] };
}

function span(trail: Trail, board: Board): GestureResult {
  const [from, to] = cornersOf(trail, board);
  const drawn = line(trail, board);
  return from.x === to.x || from.y === to.y ? drawn : { args: drawn.args, areas: [boxBetween(from, to)] };
}

function link(trail: Trail, board: Board): GestureResult {
  const at = board.labelAt(trail[0]);
  const to = board.labelAt(last(trail));
  const from = board.centre(at);
  if (!from) return {};
  return {
    args: to && to !== at ? { at, to } : undefined,
    areas: [...new Set([at, to])].map((label) => board.outline(label)),
    line: [from, board.centre(to) ?? last(trail)],
  };
}

type Reader = (trail: Trail, board: Board, markers: readonly Marker[]) => GestureResult;

/** For each gesture, the function that reads a trail as it. */
export const READERS: Record<Gesture, Reader> = { tap, thing, side, spot, stroke, course, box, line, span, link };
