/** The effects that can be added to a step, each as it begins. */

import type { AddPlace, FactionChoices, FactionStep, Option, Place } from '../../../api/types';

export type Effect = FactionStep['effects'][number];

const NEW_PLACES: AddPlace['icon'][] = [
  'camp',
  'castle',
  'cave',
  'inn',
  'lair',
  'landmark',
  'mill',
  'mine',
  'ruin',
  'shrine',
  'stones',
  'tomb',
  'tower',
  'tree',
  'village',
];

/** What a new place can be drawn as, with what it is `now`. */
export const placeKinds = (now: AddPlace['icon']): Option[] =>
  [...new Set([...NEW_PLACES, now])].map((value) => ({ value, label: value === 'stones' ? 'stone circle' : value }));

/** A new effect of each kind that has something to act on, by the words that offer it. */
export function newEffects({ places }: FactionChoices, seat: Place | null): Record<string, Effect> {
  const offered: Record<string, Effect> = { 'A rumour': { kind: 'rumour', text: '', truth: 'true', at: null } };
  const [place] = places;
  if (place) offered['A place changes'] = { kind: 'change', feature: place.id, text: '', name: '', ruined: false };
  if (place?.settlement) offered['Prices change'] = { kind: 'prices', feature: place.id, percent: 200 };
  if (!seat) return offered;
  return {
    ...offered,
    'It takes hexes': { kind: 'take', hexes: [] },
    'A new place': { kind: 'add', at: seat, name: '', text: '', icon: 'camp' },
    'New encounters': { kind: 'encounters', met: '', table: '', region: '' },
    'A roamer sets out': { kind: 'roamer', name: '', route: [seat] },
  };
}
