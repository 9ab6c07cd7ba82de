/** Lists of hexes, as a faction's form changes and words them. */

import type { ChangeablePlace, Place } from '../../../api/types';

const keyOf = ({ map, label }: Place) => `${map}/${label}`;

function without(places: Place[], others: Place[]): Place[] {
  const unwanted = new Set(others.map(keyOf));
  return places.filter((place) => !unwanted.has(keyOf(place)));
}

/** Some hexes after a stroke, which rubs out if it begins on one of them, and otherwise adds. */
export function stroked(places: Place[], stroke: Place[]): Place[] {
  const beginsInside = stroke.length > 0 && without(stroke.slice(0, 1), places).length === 0;
  return beginsInside ? without(places, stroke) : [...places, ...without(stroke, places)];
}

/** The `present` hexes, with whatever was added or removed to make `edited` from `original`. */
export function rebased(original: Place[], edited: Place[], present: Place[]): Place[] {
  const kept = without(present, without(original, edited));
  return [...kept, ...without(without(edited, original), kept)];
}

/** Such as "Aldersedge (0405)", or "hex 0405" if nothing is keyed there. */
export function hexName(place: Place, keyed: ChangeablePlace[]): string {
  const there = keyed.find(({ at }) => keyOf(at) === keyOf(place));
  return there ? `${there.name} (${place.label})` : `hex ${place.label}`;
}

/** Such as "7 hexes, with Aldersedge". */
export function areaName(places: Place[], keyed: ChangeablePlace[]): string {
  const [first] = places;
  if (!first) return 'no hexes';
  if (places.length === 1) return hexName(first, keyed);
  const inside = new Set(places.map(keyOf));
  const chief = keyed.find(({ at }) => inside.has(keyOf(at)));
  return chief ? `${places.length} hexes, with ${chief.name}` : `${places.length} hexes`;
}
