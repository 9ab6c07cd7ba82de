/** Where on Run each of the GM's offers goes, by its importance. */

import type { GmOnly, Now, Offer } from '../../api/types';

const MOST_LEADING = 2;
/** A larger group leaves no room under its members. */
const MOST_WHILE_RECRUITING = 6;

export interface Arrangement {
  /** The large buttons of the dock. */
  leading: Offer[];
  /** The dock's small buttons. */
  tools: Offer[];
  /** What edits the group, at the end of its members while there is room. */
  recruiting: Offer[];
  /** What goes at the foot of the group's column. */
  group: Offer[];
  /** What waits in the More actions drawer. */
  more: Offer[];
}

/** The offers of the tools, the group and its place, in the order in which they may lead. */
export function offersOnRun(now: Now, behind: GmOnly): Offer[] {
  return [...behind.tools, ...now.status.offers, ...(now.here?.offers ?? [])];
}

export function arrange(now: Now, behind: GmOnly): Arrangement {
  const isButton = ({ style }: Offer) => style === 'button';
  const isTucked = ({ importance }: Offer) => importance === 'folded' || importance === 'editing';
  const leading = offersOnRun(now, behind)
    .filter((offer) => offer.importance === 'main' && isButton(offer))
    .slice(0, MOST_LEADING);
  const rest = [...now.status.offers, ...behind.tools].filter((offer) => !leading.includes(offer));
  const inSight = rest.filter((offer) => !isTucked(offer));
  const tools = inSight.filter((offer) => behind.tools.includes(offer) && isButton(offer));
  const hasRoom = (now.group?.members.length ?? 0) <= MOST_WHILE_RECRUITING;
  const recruiting = hasRoom
    ? now.status.offers.filter((offer) => offer.importance === 'editing' && isButton(offer))
    : [];
  return {
    leading,
    tools,
    recruiting,
    group: inSight.filter((offer) => !tools.includes(offer)),
    more: rest.filter((offer) => isTucked(offer) && !recruiting.includes(offer)),
  };
}
