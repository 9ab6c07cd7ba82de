/** The contract between the frame, which knows only labels and points, and each kind of map. */

import type { Chunk, Marker, Run } from '../api/types';
import type { Palette } from './canvas/palette';
import type { Box, Point } from './plane';

/** Whose map it is. The TV's, a `screen`, takes no input. */
export type Mode = 'gm' | 'player' | 'screen';

/** A group on the map. `label` is where it stands, and a lost one `believes` that it stands elsewhere. */
export interface Token {
  id: string;
  label: string;
  name: string;
  active: boolean;
  believes?: string | null;
}

/** One member of a group on a square map. It covers `size` squares each way from `label`. */
export interface Figure extends Token {
  size: number;
  kind: 'player' | 'follower' | 'animal';
}

/**
 * How the whole map is shown. For the GM, `fog` marks what the group does not know, and `regions` their borders.
 * A `numbered` hex map has a firm grid, and its labels from far out.
 */
export interface Style {
  palette: Palette;
  fog: boolean;
  regions: boolean;
  numbered?: boolean;
}

/** A piece of the map to paint. `ctx` draws in map units; a unit is `scale` CSS pixels, of `density` dots each. */
export interface Tile extends Style {
  ctx: CanvasRenderingContext2D;
  box: Box;
  scale: number;
  density: number;
  /** Has a part painted again, when something that it lacked has arrived. */
  repaint: (part: Box) => void;
}

/** How a kind of map wants the viewport to show the group. */
export interface FramingRules {
  /** A map that would be smaller than this scale when whole is shown round the group instead. */
  smallestFit: number;
  /** How much to keep in view round the group as it moves, in map units. */
  margin: number;
  /** Whether every move brings the group to the middle. */
  keepsCentred: boolean;
}

/** One map's places: where they lie, how they are painted, and what they are in words. */
export interface Board {
  /** The scale at which the map is comfortable to read and to tap. */
  readonly readableScale: number;
  /** Whether drawn lines run between the corners of places, which are then dotted while a tool is in hand. */
  readonly snapsToCorners: boolean;
  /** Takes in what is now shown, and gives the parts that must be painted again. */
  update(chunks: ReadonlyMap<string, Chunk>, markers: readonly Marker[], sight?: readonly Run[]): Box[];
  /** The box round all that is shown, if anything is. */
  extent(): Box | null;
  framing(mode: Mode, hasFigures: boolean): FramingRules;
  paint(tile: Tile): void;
  /** The place at a point, or '' where there is none. */
  labelAt(point: Point): string;
  /** The place that a tap means, which may be that of something drawn over its neighbour. */
  pickAt(point: Point): string;
  centre(label: string): Point | null;
  outline(label: string): Point[];
  /** The place that is one step to the right or down, or back if negative. */
  step(label: string, right: number, down: number): string;
  /** The place that a drawn course passes between two centres, on a map where it may not cut corners. */
  via?(from: Point, to: Point): string;
  /** A place in words, for someone who cannot see it. */
  describe(label: string): string;
  /** The markers at a place, in words. */
  features(label: string, markers: readonly Marker[]): string[];
}
