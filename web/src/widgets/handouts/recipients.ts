/** The screens that a handout goes to. */

import type { GroupView, Member, Now } from '../../api/types';

export const playersOf = (group: GroupView): Member[] => group.members.filter(({ kind }) => kind === 'player');

/** The screens of the group that the GM is running: its players', and the TV unless that follows another group. */
export function screensOf({ group, behind }: Now): { characters: string[]; tv: boolean } {
  return { characters: group ? playersOf(group).map(({ id }) => id) : [], tv: behind?.on_tv === group?.id };
}
