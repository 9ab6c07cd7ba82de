/** Which markers are shown, where, and which of them have room for a name. */

import type { Marker } from '../../api/types';
import type { Board } from '../board';
import { around, type Box, contains, grown, overlap, type Point } from '../plane';
import type { VisibleArea } from '../viewport/viewport';

/** The most places to show at once. The great ones come first. */
const MOST = 300;
const SETTLEMENTS: Marker['icon'][] = ['village', 'castle', 'town', 'city'];
const SYMBOLS_PER_PLACE = 3;
const NAMES_FROM_SCALE = 20;
const SETTLEMENT_NAMES_FROM_SCALE = 12;
/** Enough of a guess at the width of a letter, in ems, to keep names apart. */
const LETTER_WIDTH = 0.5;
export const NAME_WIDTH = 11;

/** The markers of one place, with sizes in pixels. `more` counts those that have no room. */
export interface Cluster {
  label: string;
  at: Point;
  markers: Marker[];
  more: number;
  symbolSize: number;
  fontSize: number;
  names: Marker[];
}

const importance = (marker: Marker): number => SETTLEMENTS.indexOf(marker.icon);
const isSettlement = (marker: Marker): boolean => SETTLEMENTS.includes(marker.icon);
/** A lead that the group has heard is drawn however little room its hex has. */
const isHeardLead = (marker: Marker): boolean => marker.kind === 'lead' && marker.found;
/** A lead's words are written on the map only once they are heard, and where no place's name stands. */
const isNamed = (marker: Marker, { markers }: Cluster): boolean =>
  marker.kind !== 'lead' || (marker.found && markers.length === 1);

/** Markers by place, the greatest first. */
export function markersByPlace(
  board: Pick<Board, 'centre'>,
  markers: readonly Marker[],
): { label: string; at: Point; all: Marker[] }[] {
  const places = new Map<string, Marker[]>();
  for (const marker of [...markers].sort((a, b) => importance(b) - importance(a))) {
    places.set(marker.label, [...(places.get(marker.label) ?? []), marker]);
  }
  return [...places].flatMap(([label, all]) => {
    const at = board.centre(label);
    return at ? [{ label, at, all }] : [];
  });
}

export function layOutMarkers(places: ReturnType<typeof markersByPlace>, { box, scale }: VisibleArea): Cluster[] {
  const near = grown(box, 200 / scale);
  const clusters = places
    .filter(({ at }) => contains(near, at))
    .slice(0, MOST)
    .map(({ label, at, all }): Cluster => {
      const room = scale < NAMES_FROM_SCALE ? 1 : SYMBOLS_PER_PLACE;
      const markers = all.filter((marker, index) => index < room || isHeardLead(marker));
      return {
        label,
        at: { x: at.x * scale, y: at.y * scale },
        markers,
        more: all.length - markers.length,
        symbolSize: Math.max(13, scale * (markers.length > 1 ? 0.54 : 0.74)),
        fontSize: Math.min(28, Math.max(12.5, 6.5 + scale * 0.16)),
        names: [],
      };
    });
  if (scale >= NAMES_FROM_SCALE) addNames(clusters);
  else if (scale >= SETTLEMENT_NAMES_FROM_SCALE) addNames(clusters.filter(({ markers }) => markers.some(isSettlement)));
  return clusters;
}

/** Give each cluster as many of its names as cover no other name or symbol. */
function addNames(clusters: Cluster[]): void {
  const taken = clusters.map((cluster) => ({ cluster, box: around(cluster.at, cluster.symbolSize * 0.35) }));
  for (const cluster of clusters) {
    let top = cluster.at.y + cluster.symbolSize / 2;
    for (const marker of cluster.markers.filter((each) => isNamed(each, cluster))) {
      const ems = marker.name.length * LETTER_WIDTH;
      const half = (Math.min(ems, NAME_WIDTH) * cluster.fontSize) / 2;
      const bottom = top + cluster.fontSize * (ems > NAME_WIDTH ? 2 : 1);
      const box: Box = { left: cluster.at.x - half, top, right: cluster.at.x + half, bottom };
      if (taken.some((other) => other.cluster !== cluster && overlap(other.box, box))) break;
      taken.push({ cluster, box });
      cluster.names.push(marker);
      top = bottom;
    }
  }
}
