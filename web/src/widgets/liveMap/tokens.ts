/** The tokens that a view puts on its map: one for each group, or one for each member. */

import type { GroupView, Now } from '../../api/types';
import type { Figure, Token } from '../../map/board';

/**
 * The groups on a map that this viewer knows of: all for the GM, and for others their own and any that they have met.
 */
export function groupsOn(map: string, now: Now): GroupView[] {
  let known: GroupView[] = [];
  if (now.behind) known = now.behind.groups;
  else if (now.group) known = [now.group, ...now.company];
  return known.filter((group) => group.map === map);
}

export function tokensOf(groups: GroupView[], active: string | undefined): Token[] {
  const tokens = [];
  for (const { id, name, place, believes } of groups) {
    if (place) tokens.push({ id, name, label: place, believes, active: id === active });
  }
  return tokens;
}

export function figuresOf(groups: GroupView[], active: string | null | undefined): Figure[] {
  const figures = [];
  for (const { id, name, place, size, kind } of groups.flatMap((group) => group.members)) {
    if (place) figures.push({ id, name, label: place, size, kind, active: id === active });
  }
  return figures;
}
