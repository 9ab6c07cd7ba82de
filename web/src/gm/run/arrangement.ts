/** Where on Run each of the GM's offers goes, by its importance. */

import type { GmOnly, Now, Offer } from '../../api/types';

const MOST_LEADING = 2;

export interface Arrangement {
  /** The large buttons of the dock. */
  leading: Offer[];
  /** The dock's small buttons. */
  tools: Offer[];
  /** What goes under the group's members. */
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
  return { leading, tools, group: inSight.filter((offer) => !tools.includes(offer)), more: rest.filter(isTucked) };
}
