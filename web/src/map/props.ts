/** What a screen tells a map to show, and what the map hands on to the overlay of its kind. */

import type { Snippet } from 'svelte';

import type { Chunk, Marker, Ping, Reach, RoamerToken, Run, Territory } from '../api/types';
import type { Board, Figure, Mode, Token } from './board';
import type { Pen } from './drawing/gestures';
import type { Point } from './plane';
import type { Viewport, VisibleArea } from './viewport/viewport';

/** What stands on a map and what is planned there. Each kind of map shows the parts that apply to it. */
interface Contents {
  markers: Marker[];
  tokens: Token[];
  /** The members of groups, where each has a place of their own. The viewport follows the active one, or the first. */
  figures: Figure[];
  /** The places that one move reaches, each with its cost in a word or two. */
  reach: Record<string, string>;
  /** How far the group can travel, in bands to shade. */
  shaded?: Reach | null;
  /** The roamers that are about. Only the GM is sent any. */
  roamers?: RoamerToken[];
  /** The hexes that factions hold. Only the GM is sent any. */
  territories?: Territory[];
  selected: string | null;
  route: string[];
  /** The route of each figure that follows the leader. */
  followers: string[][];
  /** Called when a place has been dragged. Without it, places cannot be dragged. */
  onmove?: (label: string, to: Point) => void;
}

export interface MapProps extends Partial<Contents> {
  mode: Mode;
  /** The map's places. A chunk that has not changed must be the same object. */
  chunks: ReadonlyMap<string, Chunk>;
  markers: Marker[];
  tokens: Token[];
  /** The squares in sight now; the rest are remembered. Without it, a square map is shown plainly. */
  sight?: readonly Run[];
  /** The places where the group will camp. */
  nights?: string[];
  /** Whether hexes have a firm grid, and their labels from far out. */
  numbered?: boolean;
  pings?: Ping[];
  /** A ping to bring to the middle, each time that it changes. */
  pulled?: Ping;
  /** The tool in hand. While there is one, a drag draws instead of panning. */
  pen?: Pen | null;
  onpick?: (label: string) => void;
}

/** The props of an overlay: the component that lays one kind of map's markers and tokens over its canvas. */
export interface OverlayProps<B extends Board> extends Contents {
  board: B;
  visible: VisibleArea;
  viewport: Viewport | undefined;
  /** The place that the arrow keys have reached. */
  cursor: string | null;
  gm: boolean;
  /** The selection and the route, which go above any shading and below the markers. */
  children: Snippet;
}
