/** The shapes of a zone map: a room for each zone, and a passage for each link. */

import type { LinkView, ZoneChunk, ZoneView } from '../../api/types';
import { noise, seededRandom } from '../canvas/random';
import type { Line } from '../canvas/strokes';
import { between, distance, heading, perpendicular, plus, type Point, sampled } from '../plane';

/** Map units between neighbouring zones. */
export const ZONE_SPACING = 3.5;
/** From a room's centre to its walls. */
export const HALF_ROOM = { x: 1.2, y: 1 };
/** The radius of the spot that stands for what lies beyond an exit. */
export const EXIT_RADIUS = 0.55;
export const PASSAGE_WIDTH = 0.52;
const WOBBLE = 0.035;
/** Zones land on these fractions of the way to a neighbour, so that they are easy to line up. */
const SNAP = 8;

/** Where a zone that is put at this point lands, in the zone map's own measure. */
export const snapped = ({ x, y }: Point): Point => ({
  x: Math.round((x / ZONE_SPACING) * SNAP) / SNAP,
  y: Math.round((y / ZONE_SPACING) * SNAP) / SNAP,
});

export interface Room extends ZoneView {
  at: Point;
  outline: Point[];
}

/**
 * A link as it is drawn. `way` is the step of length 1 from `a` towards `b`. Its two `sides` run from centre to centre.
 */
export interface Passage extends LinkView {
  from: Room;
  to: Room;
  middle: Point;
  way: Point;
  sides: [Line, Line];
}

export interface Sketch {
  rooms: Room[];
  passages: Passage[];
}

/** A straight line as a hand would draw it, without its last point. */
function freehand(from: Point, to: Point): Point[] {
  return sampled(Math.ceil(distance(from, to) * 2) || 1, (along) => between(from, to, along))
    .slice(0, -1)
    .map(({ x, y }) => ({ x: x + WOBBLE * noise(x * 1.3, y * 1.3), y: y + WOBBLE * noise(y * 1.3 + 40, x * 1.3) }));
}

/** A zone's name settles how its corners are cut, so it is the same room on every screen. */
function wallsOf(label: string, at: Point): Point[] {
  const random = seededRandom(label);
  const cut = random() < 0.5 ? 0.04 : random(0.22, 0.42);
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].flatMap(([x = 0, y = 0]) => {
    const corner = {
      x: at.x + x * (HALF_ROOM.x + random(-0.04, 0.04)),
      y: at.y + y * (HALF_ROOM.y + random(-0.04, 0.04)),
    };
    const ends = [plus(corner, { x: 0, y: -y }, cut), plus(corner, { x: -x, y: 0 }, cut)];
    return x === y ? ends : ends.reverse();
  });
  return corners.flatMap((corner, index) => freehand(corner, corners[(index + 1) % corners.length] ?? corner));
}

const ring = (at: Point): Point[] =>
  sampled(24, (turn) => plus(at, { x: Math.cos(turn * 2 * Math.PI), y: Math.sin(turn * 2 * Math.PI) }, EXIT_RADIUS));

function roomOf(zone: ZoneView): Room {
  const at = { x: zone.x * ZONE_SPACING, y: zone.y * ZONE_SPACING };
  return { ...zone, at, outline: zone.exit ? ring(at) : wallsOf(zone.label, at) };
}

function passageOf(link: LinkView, from: Room, to: Room): Passage {
  const way = heading(from.at, to.at);
  const side = (out: number): Line => {
    const end = plus(to.at, perpendicular(way), out);
    return [...freehand(plus(from.at, perpendicular(way), out), end), end];
  };
  const sides: Passage['sides'] = [side(PASSAGE_WIDTH / 2), side(-PASSAGE_WIDTH / 2)];
  return { ...link, from, to, way, middle: between(from.at, to.at), sides };
}

export function sketchOf(chunk: ZoneChunk | undefined): Sketch {
  const rooms = new Map(chunk?.zones.map((zone) => [zone.label, roomOf(zone)]));
  const passages = (chunk?.links ?? []).flatMap((link) => {
    const from = rooms.get(link.a);
    const to = rooms.get(link.b);
    return from && to ? [passageOf(link, from, to)] : [];
  });
  return { rooms: [...rooms.values()], passages };
}
