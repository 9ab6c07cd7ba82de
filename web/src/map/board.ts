/** What each kind of map gives to the view, which itself knows only labels and points. */

import type { Chunk, Marker } from '../api/types';
import type { Palette } from './palette';
import type { Box, Point } from './plane';

export type Mode = 'gm' | 'player' | 'screen';

/** A group on the map. `label` is where it stands. */
export interface Token {
  id: string;
  label: string;
  name: string;
  active: boolean;
}

/** How the whole map is shown. `fog` marks what the group does not know, for the GM. */
export interface Style {
  palette: Palette;
  fog: boolean;
  regions: boolean;
}

/** A piece of the map to paint. `ink` draws in map units; a unit is `scale` CSS pixels, of `density` dots each. */
export interface Tile extends Style {
  ink: CanvasRenderingContext2D;
  box: Box;
  scale: number;
  density: number;
}

export interface Board {
  /** Take in what is now shown, and say which parts must be painted again. */
  update(chunks: ReadonlyMap<string, Chunk>, markers: readonly Marker[]): Box[];
  /** The box round all that is shown, if anything is. */
  extent(): Box | null;
  paint(tile: Tile): void;
  labelAt(point: Point): string;
  centre(label: string): Point | null;
  outline(label: string): Point[];
  /** The place that is one step to the right or down, or back if negative. */
  step(label: string, right: number, down: number): string;
  /** A place in words, for someone who cannot see it. */
  describe(label: string): string;
}
