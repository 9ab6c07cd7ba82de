/** The server's shapes with plain defaults, so that a test names only what it is about. */

import type {
  Field,
  GroupView,
  HexChunk,
  HexGrid,
  HexMapInfo,
  LinkView,
  LogPage,
  Marker,
  Member,
  Now,
  Offer,
  Panel,
  SquareChunk,
  SquareMapInfo,
  Update,
  Wall,
  ZoneChunk,
  ZoneMapInfo,
} from '../../src/api/types';

export const FLAT: HexGrid = { pointy: false, shoved: 'even' };
export const HEATH: HexMapInfo = { kind: 'hex', id: 'heath', name: 'Heath', grid: FLAT };
export const CELLAR: SquareMapInfo = {
  kind: 'square',
  id: 'cellar',
  name: 'Cellar',
  dark: true,
  pictured: false,
  edition: 0,
};
export const CRYPT: ZoneMapInfo = { kind: 'zone', id: 'crypt', name: 'Crypt' };

export function update(parts: Partial<Update> = {}): Update {
  return {
    version: 1,
    fresh: false,
    now: null,
    map: null,
    chunks: [],
    markers: null,
    pages: 0,
    log: [],
    pings: [],
    rolls: [],
    alerts: [],
    leads: null,
    more: false,
    ...parts,
  };
}

export function panel(parts: Partial<Panel> = {}): Panel {
  return { title: '', readouts: [], offers: [], cards: [], reach: null, grids: [], ...parts };
}

export function now(parts: Partial<Now> = {}): Now {
  return {
    campaign: 'Vale',
    me: null,
    group: null,
    status: panel(),
    here: null,
    sight: [],
    waiting: [],
    frozen: false,
    undo: null,
    screen: null,
    handout: null,
    behind: null,
    company: [],
    place_name: '',
    to_roll: [],
    home: null,
    board: 0,
    ...parts,
  };
}

export function group(id: string, parts: Partial<GroupView> = {}): GroupView {
  return {
    id,
    name: id,
    map: null,
    place: null,
    believes: null,
    clock: 0,
    date: '',
    time: '',
    night: false,
    leader: null,
    members: [],
    ...parts,
  };
}

export function member(id: string, place: string | null): Member {
  return { id, name: id, kind: 'player', hp: 1, max_hp: 1, place, size: 1, readouts: [] };
}

export function marker(name: string, label: string, parts: Partial<Marker> = {}): Marker {
  return {
    id: name,
    name,
    label,
    icon: 'pin',
    visibility: 'obvious',
    found: true,
    kind: 'object',
    state: '',
    extent: [1, 1],
    lines: [],
    locked: false,
    ...parts,
  };
}

export function door(name: string, label: string, line: Wall): Marker {
  return marker(name, label, { kind: 'door', state: 'closed', lines: [line] });
}

export function logPage(page: number, ...texts: string[]): LogPage {
  return { page, lines: texts.map((text, entry) => ({ entry, when: '', text, said: [], why: [], minor: false })) };
}

export function field(name: string, parts: Partial<Field> = {}): Field {
  return {
    name,
    label: name,
    kind: 'text',
    value: null,
    options: [],
    least: null,
    most: null,
    hint: '',
    required: false,
    minor: false,
    place_on: '',
    search: null,
    ...parts,
  };
}

export function offer(action: string, parts: Partial<Offer> = {}): Offer {
  return {
    action,
    title: action,
    icon: 'add',
    args: {},
    fields: [],
    rows: [],
    style: 'button',
    previews: false,
    importance: 'ordinary',
    refusal: null,
    chances: [],
    shown_in: null,
    assumes: '',
    ...parts,
  };
}

/** A chunk of hexes, given each one's terrain by its label. */
export function hexes(key: string, terrains: Record<string, string>): HexChunk {
  const views = Object.entries(terrains).map(([label, terrain]): HexChunk['hexes'][number] => ({
    label,
    terrain,
    look: 'plains',
    fog: 'seen',
    ways: [],
    edges: [],
    crossing: null,
    region: '',
    patch: '',
  }));
  return { kind: 'hex', key, hexes: views };
}

/** A chunk of squares that is all floor, with its top left at 0,0. */
export function floor(width: number, height: number, walls: Wall[] = []): SquareChunk {
  const squares: SquareChunk['squares'] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      squares.push({
        label: `${x},${y}`,
        ground: 'floor',
        bridge: false,
        footprints: false,
        known: true,
        shape: [],
        edition: 0,
      });
    }
  }
  return { kind: 'square', key: 'floor', squares, walls };
}

/** A zone map's chunk, given each zone's position by its name. */
export function zones(positions: Record<string, [x: number, y: number]>, links: LinkView[] = []): ZoneChunk {
  const views = Object.entries(positions).map(([label, [x, y]]): ZoneChunk['zones'][number] => ({
    label,
    x,
    y,
    light: 'lit',
    fog: 'seen',
    exit: false,
  }));
  return { kind: 'zone', key: 'all', zones: views, links };
}

export function link(a: string, b: string, parts: Partial<LinkView> = {}): LinkView {
  return { a, b, kind: 'open', one_way: false, soundproof: false, known: true, ...parts };
}
