/** A zone map as a board. Zones move and appear, so whatever asks where one is follows it. */

import type { Chunk, Marker, ZoneChunk } from '../../api/types';
import type { Board, FramingRules, Mode, Tile } from '../board';
import { chunksOf } from '../kinds';
import { around, type Box, contains, distance, joined, type Point } from '../plane';
import { beyond, leadsFrom, linkInWords } from './links';
import { paintZoneTile } from './paint/tile';
import { EXIT_RADIUS, HALF_ROOM, type Room, sketchOf } from './sketch';

const EVERYWHERE = around({ x: 0, y: 0 }, Infinity);
const FOG_WORDS = { unknown: 'unknown to the group', mapped: 'mapped', seen: 'seen', visited: 'visited' };
/** Room for the walls and their hatching. */
const MARGIN = 0.5;
/** To the arrow keys, a step aside counts as this many steps ahead. */
const ASIDE = 2;

const boxOf = ({ at }: Room, margin: number): Box => ({
  left: at.x - HALF_ROOM.x - margin,
  top: at.y - HALF_ROOM.y - margin,
  right: at.x + HALF_ROOM.x + margin,
  bottom: at.y + HALF_ROOM.y + margin,
});

/** A zone map's places. Between zones there is no place, and the label there is empty. */
export class ZoneBoard implements Board {
  readonly snapsToCorners = false;
  readonly readableScale = 37;
  sketch = $state.raw(sketchOf(undefined));
  private drawn: ZoneChunk | undefined;

  update(chunks: ReadonlyMap<string, Chunk>): Box[] {
    // A zone map comes whole, in one chunk.
    const [chunk] = chunksOf(chunks, 'zone');
    if (chunk === this.drawn) return [];
    this.drawn = chunk;
    this.sketch = sketchOf(chunk);
    return [EVERYWHERE];
  }

  extent(): Box | null {
    const boxes = this.sketch.rooms.map((room) => boxOf(room, MARGIN));
    return boxes.length ? boxes.reduce(joined) : null;
  }

  framing(mode: Mode): FramingRules {
    return { smallestFit: 18, margin: 6, keepsCentred: mode === 'player' };
  }

  paint(tile: Tile): void {
    paintZoneTile(tile, this.sketch);
  }

  labelAt(point: Point): string {
    const under = this.sketch.rooms.filter((room) => contains(boxOf(room, 0.1), point));
    return under.sort((a, b) => distance(a.at, point) - distance(b.at, point))[0]?.label ?? '';
  }

  /** A tap on an exit's door means the exit. */
  pickAt(point: Point): string {
    const stub = this.sketch.passages.find(({ to, middle }) => to.exit && distance(middle, point) < 1.5 * EXIT_RADIUS);
    return this.labelAt(point) || (stub?.b ?? '');
  }

  centre(label: string): Point | null {
    return this.room(label)?.at ?? null;
  }

  outline(label: string): Point[] {
    return this.room(label)?.outline ?? [];
  }

  step(label: string, right: number, down: number): string {
    const from = this.centre(label);
    if (!from) return this.sketch.rooms[0]?.label ?? label;
    const ahead = ({ at }: Room) => (at.x - from.x) * right + (at.y - from.y) * down;
    const far = (room: Room) => ahead(room) + ASIDE * Math.abs(right ? room.at.y - from.y : room.at.x - from.x);
    return this.sketch.rooms.filter((room) => ahead(room) > 0).sort((a, b) => far(a) - far(b))[0]?.label ?? label;
  }

  describe(label: string): string {
    const room = this.room(label);
    if (!room || room.exit) return `${label}: unexplored`;
    const ways = this.sketch.passages
      .filter(({ a, b }) => label === a || label === b)
      .map((link) => `${linkInWords(link)} ${leadsFrom(link, label) ? 'to' : 'from'} ${beyond(link, label)}`);
    return `${label}: ${[room.light, FOG_WORDS[room.fog], ...ways].join(', ')}`;
  }

  features(label: string, markers: readonly Marker[]): string[] {
    return markers.filter((marker) => marker.label === label).map((marker) => marker.name);
  }

  private room(label: string): Room | undefined {
    return this.sketch.rooms.find((room) => room.label === label);
  }
}
