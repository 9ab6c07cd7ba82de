/** What each kind of map gives to the view, which itself knows only labels and points. */

import type { Chunk, MapInfo, Marker, Run } from '../api/types';
import type { Palette } from './canvas/palette';
import type { Box, Point } from './plane';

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

/** How the whole map is shown. `fog` marks what the group does not know, for the GM. */
export interface Style {
  palette: Palette;
  fog: boolean;
  regions: boolean;
}

/** A piece of the map to paint. `ctx` draws in map units; a unit is `scale` CSS pixels, of `density` dots each. */
export interface Tile extends Style {
  ctx: CanvasRenderingContext2D;
  box: Box;
  scale: number;
  density: number;
  /** Have a part painted again, when something that it lacked has arrived. */
  repaint: (part: Box) => void;
}

export interface Board {
  readonly kind: MapInfo['kind'];
  /** The scale at which it is comfortable to read and to tap. */
  readonly readableScale: number;
  /** Take in what is now shown, and say which parts must be painted again. */
  update(chunks: ReadonlyMap<string, Chunk>, markers: readonly Marker[], sight?: readonly Run[]): Box[];
  /** The box round all that is shown, if anything is. */
  extent(): Box | null;
  paint(tile: Tile): void;
  /** Empty where there is no place. */
  labelAt(point: Point): string;
  /** The place that a tap means, which may be that of something drawn over its neighbour. */
  pickAt(point: Point): string;
  centre(label: string): Point | null;
  outline(label: string): Point[];
  /** The place that is one step to the right or down, or back if negative. */
  step(label: string, right: number, down: number): string;
  /** A place in words, for someone who cannot see it. */
  describe(label: string): string;
  /** Those of the markers that are at a place, in words. */
  features(label: string, markers: readonly Marker[]): string[];
}
