/** The order in which a tile of a hex map is painted. */

import type { Tile } from '../board';
import type { Land } from './land';
import { mixWashes } from './wash';

export function paintLand(tile: Tile, land: Land): void {
  const washes = mixWashes(tile, land);
  washes.under();
  washes.over();
}
