/** Links between zones: where they lead, and what they are in words. */

import type { LinkView } from '../../api/types';

const KINDS = { open: 'open way', door: 'door', locked: 'locked door', secret: 'secret way' };

/** The zone at a link's other end. */
export const beyond = (link: LinkView, zone: string): string => (zone === link.a ? link.b : link.a);

/** Whether a link can be taken from this zone. */
export const leadsFrom = (link: LinkView, zone: string): boolean =>
  zone === link.a || (zone === link.b && !link.one_way);

export function linkInWords({ kind, one_way, soundproof }: LinkView): string {
  const words = [];
  if (one_way) words.push('one-way');
  if (soundproof) words.push('soundproof');
  return [...words, KINDS[kind]].join(' ');
}
