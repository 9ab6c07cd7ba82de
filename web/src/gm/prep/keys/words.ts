import type { KeyLine } from '../../../api/types';

/** In the order in which they are worth the GM's attention. */
export const FATES: Record<KeyLine['fate'], string> = {
  stray: 'with no place',
  changed: 'changed',
  removed: 'removed',
  kept: 'gone, but kept',
  new: 'new',
  same: 'unchanged',
};

export const FOUND: Record<KeyLine['visibility'], string> = {
  secret: 'When I reveal',
  hidden: 'By a search',
  obvious: 'On arrival',
};
