/** The words that the GM sees for the values in a key's import. */

import type { KeyColumn, KeyLine } from '../../../api/types';

/** What an import does to an entry, in the order in which each is worth the GM's attention. */
export const FATES: Record<KeyLine['fate'], string> = {
  stray: 'with no place',
  changed: 'changed',
  removed: 'removed',
  kept: 'gone, but kept',
  new: 'new',
  same: 'unchanged',
};

export const ROLES: Record<KeyColumn['role'], string> = {
  place: 'Place',
  x: 'Place, across',
  y: 'Place, down',
  name: 'Name',
  notes: 'My notes',
  'read-aloud': 'Read aloud',
  'gm-name': 'My name for it',
  found: 'How it is found',
  symbol: 'Symbol',
  settlement: 'Is a settlement',
  size: 'Room size',
  terrain: 'Terrain, as a note',
  unused: 'Left out',
};

export const FOUND: Record<KeyLine['visibility'], string> = {
  secret: 'When I reveal',
  hidden: 'By a search',
  obvious: 'On arrival',
};
