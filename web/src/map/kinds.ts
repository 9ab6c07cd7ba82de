/** What the screens need to know about each kind of map. It holds no drawing code, so any screen can import it. */

import type { Chunk, MapInfo } from '../api/types';
import type { Colour, Palette } from './canvas/palette';

type Chunks = ReadonlyMap<string, Chunk>;

export interface MapKind {
  /** The kind's name in a list of maps. */
  title: string;
  /** Whether it is open country, which is crossed by the day and holds the entrances of other maps. */
  overland: boolean;
  /** Whether each member stands in a place of their own. Otherwise one token stands for the group. */
  tactical: boolean;
  /** Whether the GM can drag its places about. */
  hasMovablePlaces: boolean;
  /** Whether a picture can be laid under it. */
  takesPicture: boolean;
  /** The colour of each paint in its editor, by the paint's `look`. */
  paintColours(palette: Palette): Record<string, Colour>;
  /** A word for what a place is like, if these chunks hold the place: its terrain, ground or light. */
  groundAt(chunks: Chunks, label: string): string | undefined;
}

/** The chunks of one kind. A map's chunks are all of its own kind, so this only tells the compiler which. */
export function chunksOf<K extends Chunk['kind']>(chunks: Chunks, kind: K): Extract<Chunk, { kind: K }>[] {
  return [...chunks.values()].filter((chunk): chunk is Extract<Chunk, { kind: K }> => chunk.kind === kind);
}

function find<Place extends { label: string }>(lists: Place[][], label: string): Place | undefined {
  for (const places of lists) {
    const found = places.find((place) => place.label === label);
    if (found) return found;
  }
}

const KINDS: Record<MapInfo['kind'], MapKind> = {
  hex: {
    title: 'Hexes',
    overland: true,
    tactical: false,
    hasMovablePlaces: false,
    takesPicture: true,
    paintColours: (palette) => palette.terrains,
    groundAt(chunks, label) {
      const hexes = chunksOf(chunks, 'hex').map((chunk) => chunk.hexes);
      return find(hexes, label)?.terrain;
    },
  },
  square: {
    title: 'Squares',
    overland: false,
    tactical: true,
    hasMovablePlaces: false,
    takesPicture: true,
    paintColours: (palette) => palette.indoors.grounds,
    groundAt(chunks, label) {
      const squares = chunksOf(chunks, 'square').map((chunk) => chunk.squares);
      return find(squares, label)?.ground;
    },
  },
  zone: {
    title: 'Zones',
    overland: false,
    tactical: false,
    hasMovablePlaces: true,
    takesPicture: false,
    paintColours: (palette) => palette.indoors.grounds,
    groundAt(chunks, label) {
      const explored = chunksOf(chunks, 'zone').map((chunk) => chunk.zones.filter((zone) => !zone.exit));
      return find(explored, label)?.light;
    },
  },
};

export function kindOf(map: MapInfo): MapKind {
  return KINDS[map.kind];
}
