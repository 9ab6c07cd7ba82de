/** The map in words. */

import type { HexGrid, MapInfo, Marker } from '../api/types';
import { groundAt, type View, zonesIn } from '../api/view.svelte';
import { neighbours } from '../map/hex/grid';
import { beyond, leadsFrom, linkInWords } from '../map/zone/links';

export interface Way {
  label: string;
  title: string;
  about: string;
}

type Ways = Record<'exits' | 'further', Way[]>;
type Square = readonly [x: number, y: number];

const COMPASS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];
const EIGHTH = Math.PI / 4;

export function waysOn(map: MapInfo, view: View): Ways {
  if (map.kind === 'zone') return overZones(view);
  return map.kind === 'hex' ? overHexes(map.grid, view) : overSquares(view);
}

function overZones(view: View): Ways {
  const here = view.now?.group?.place ?? '';
  const { zones = [], links = [] } = zonesIn(view.chunks) ?? {};
  const exits = links
    .filter((link) => leadsFrom(link, here))
    .map((link) => {
      const label = beyond(link, here);
      return { label, title: label, about: `${linkInWords(link)}, ${sightsAt(view, label)}` };
    });
  const further = zones
    .filter(({ label }) => label !== here && !exits.some((exit) => exit.label === label))
    .map(({ label }) => ({ label, title: label, about: sightsAt(view, label) }));
  return { exits, further };
}

function overHexes(grid: HexGrid, view: View): Ways {
  const here = view.now?.group?.place;
  const exits = (here ? neighbours(grid, here) : []).map(({ label, direction }) => ({
    label,
    title: direction,
    about: sightsAt(view, label),
  }));
  const further = view.markers
    .filter(({ label }) => label !== here && !exits.some((exit) => exit.label === label))
    .map(({ label, name }) => ({ label, title: name, about: groundAt(view.chunks, label) ?? 'unknown' }));
  return { exits, further };
}

/** As far as one move goes in each direction, and then what is known to be on the map, nearest first. */
function overSquares(view: View): Ways {
  const place = view.now?.group?.members.find(({ id }) => id === view.now?.me)?.place;
  if (!place) return { exits: [], further: [] };
  const here = squareOf(place);
  const offset = (label: string): Square => [squareOf(label)[0] - here[0], squareOf(label)[1] - here[1]];
  const steps = (label: string) => Math.max(...offset(label).map(Math.abs));
  const bearing = (label: string) =>
    COMPASS[(Math.round(Math.atan2(offset(label)[0], -offset(label)[1]) / EIGHTH) + 8) % 8];
  const isStraight = (label: string) => offset(label).every((part) => part === 0 || Math.abs(part) === steps(label));

  const straight = Object.entries(view.now?.status.reach?.costs ?? {})
    .filter(([label]) => isStraight(label))
    .sort(([a], [b]) => steps(b) - steps(a));
  const exits = COMPASS.flatMap((direction) => {
    const [label, cost] = straight.find(([label]) => bearing(label) === direction) ?? [];
    return label ? [{ label, title: direction, about: `${cost}, ${sightsAt(view, label)}` }] : [];
  });
  const further = view.markers
    .map((marker) => {
      const known = sidesOf(marker).filter((label) => groundAt(view.chunks, label));
      const label = known.sort((a, b) => steps(a) - steps(b))[0] ?? marker.label;
      const far = steps(label);
      const where = far ? `${far} ${far === 1 ? 'square' : 'squares'} ${bearing(label)}` : 'here';
      return { label, title: marker.name, about: [marker.state, where].filter(Boolean).join(', ') };
    })
    .sort((a, b) => steps(a.label) - steps(b.label));
  return { exits, further };
}

function squareOf(label: string): Square {
  const [x = 0, y = 0] = label.split(',').map(Number);
  return [x, y];
}

/** The squares on either side of a door's middle. */
function sidesOf({ lines }: Marker): string[] {
  return lines.flatMap(([x1, y1, x2, y2]) => {
    const length = Math.hypot(x2 - x1, y2 - y1);
    return [0.5 / length, -0.5 / length].map(
      (out) => `${Math.floor((x1 + x2) / 2 + (y2 - y1) * out)},${Math.floor((y1 + y2) / 2 - (x2 - x1) * out)}`,
    );
  });
}

function sightsAt(view: View, label: string): string {
  const names = view.markers.filter((marker) => marker.label === label).map(({ name }) => name);
  return [groundAt(view.chunks, label) ?? 'unknown', ...names].join(', ');
}
