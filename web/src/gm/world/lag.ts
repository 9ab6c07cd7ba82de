/** How far a group is behind the others in time. */

import type { GroupView } from '../../api/types';

const UNITS = [
  [86_400, 'day', 'days'],
  [3600, 'h', 'h'],
  [60, 'min', 'min'],
] as const;

/** A group's lag behind the latest group, such as "2 days 3 h behind". Blank if it is under a minute. */
export function lagOf(group: GroupView, groups: GroupView[]): string {
  let left = Math.max(...groups.map(({ clock }) => clock)) - group.clock;
  const parts = UNITS.flatMap(([seconds, one, many]) => {
    const count = Math.floor(left / seconds);
    left %= seconds;
    return count ? [`${count} ${count === 1 ? one : many}`] : [];
  });
  return parts.length ? `${parts.slice(0, 2).join(' ')} behind` : '';
}
