/** The map in words, for a player who cannot see it or would rather read: where each kind of map lets them go. */

import type { HexMapInfo, MapInfo, Marker, SquareMapInfo, ZoneMapInfo } from '../api/types';
import type { View } from '../api/view.svelte';
import { neighbours } from '../map/hex/grid';
import { chunksOf, kindOf } from '../map/kinds';
import { between, COMPASS_POINTS, compassPoint, heading, perpendicular, plus, type Point } from '../map/plane';
import { cornerOf, labelAt, segmentOf } from '../map/square/grid';
import { beyond, leadsFrom, linkInWords } from '../map/zone/links';

/** A place that can be picked from the list. */
export interface Destination {
  label: string;
  title: string;
  about: string;
}

export interface ExitList {
  /** The places that one move leads to. */
  exits: Destination[];
  /** The other places worth listing, and the heading that they go under. */
  further: Destination[];
  furtherTitle: string;
}

export function exitsOn(map: MapInfo, view: View): ExitList {
  switch (map.kind) {
    case 'hex':
      return hexExits(map, view);
    case 'square':
      return squareExits(map, view);
    case 'zone':
      return zoneExits(map, view);
  }
}

/** The six neighbours, and then every other marker. */
function hexExits(map: HexMapInfo, view: View): ExitList {
  const here = view.now?.group?.place ?? '';
  const exits = neighbours(map.grid, here).map(({ label, direction }) => ({
    label,
    title: direction,
    about: describe(map, view, label),
  }));
  const further = view.markers
    .filter(({ label }) => label !== here && !exits.some((exit) => exit.label === label))
    .map(({ label, name }) => ({ label, title: name, about: groundAt(map, view, label) }));
  return { exits, further, furtherTitle: 'Further off' };
}

/** The zones that a link leads to, and then every other zone. */
function zoneExits(map: ZoneMapInfo, view: View): ExitList {
  const here = view.now?.group?.place ?? '';
  const { zones = [], links = [] } = chunksOf(view.chunks, 'zone')[0] ?? {};
  const exits = links
    .filter((link) => leadsFrom(link, here))
    .map((link) => {
      const label = beyond(link, here);
      return { label, title: label, about: `${linkInWords(link)}, ${describe(map, view, label)}` };
    });
  const further = zones
    .filter(({ label }) => label !== here && !exits.some((exit) => exit.label === label))
    .map(({ label }) => ({ label, title: label, about: describe(map, view, label) }));
  return { exits, further, furtherTitle: 'Further off' };
}

/** As far as one move goes in each direction, and then every marker, nearest first. */
function squareExits(map: SquareMapInfo, view: View): ExitList {
  const furtherTitle = 'Doors and things';
  const me = view.now?.group?.members.find(({ id }) => id === view.now?.me);
  const here = cornerOf(me?.place ?? '');
  if (!here) return { exits: [], further: [], furtherTitle };

  const offset = (label: string) => plus(cornerOf(label) ?? here, here, -1);
  const steps = (label: string) => stepsOf(offset(label));
  const nearestFirst = (a: string, b: string) => steps(a) - steps(b);

  const costs = view.now?.status.reach?.costs ?? {};
  const straight = Object.keys(costs).filter((label) => isStraight(offset(label)));
  straight.sort((a, b) => nearestFirst(b, a));
  const exits = [];
  for (const direction of COMPASS_POINTS) {
    const label = straight.find((each) => compassPoint(offset(each)) === direction);
    if (label) exits.push({ label, title: direction, about: `${costs[label]}, ${describe(map, view, label)}` });
  }

  const further = view.markers.map((marker) => {
    const known = squaresBesideDoor(marker).filter((label) => kindOf(map).groundAt(view.chunks, label));
    const label = known.sort(nearestFirst)[0] ?? marker.label;
    const where = offsetInWords(offset(label));
    return { label, title: marker.name, about: marker.state ? `${marker.state}, ${where}` : where };
  });
  further.sort((a, b) => nearestFirst(a.label, b.label));
  return { exits, further, furtherTitle };
}

/** How many squares away an offset is, where a diagonal counts as one. */
const stepsOf = ({ x, y }: Point) => Math.max(Math.abs(x), Math.abs(y));

const isStraight = ({ x, y }: Point) => x === 0 || y === 0 || Math.abs(x) === Math.abs(y);

function offsetInWords(offset: Point): string {
  const steps = stepsOf(offset);
  if (steps === 0) return 'here';
  return `${steps} ${steps === 1 ? 'square' : 'squares'} ${compassPoint(offset)}`;
}

/** The squares on either side of a door's middle. Any other marker has none. */
function squaresBesideDoor({ lines }: Marker): string[] {
  return lines.map(segmentOf).flatMap(({ from, to }) => {
    const sideways = perpendicular(heading(from, to));
    return [-0.5, 0.5].map((by) => labelAt(plus(between(from, to), sideways, by)));
  });
}

function groundAt(map: MapInfo, view: View, label: string): string {
  return kindOf(map).groundAt(view.chunks, label) ?? 'unknown';
}

function describe(map: MapInfo, view: View, label: string): string {
  const names = view.markers.filter((marker) => marker.label === label).map(({ name }) => name);
  return [groundAt(map, view, label), ...names].join(', ');
}
