/** Links in words. */

import type { LinkView } from '../../api/types';

const KINDS = { open: 'open way', door: 'door', locked: 'locked door', secret: 'secret way' };

export const beyond = (link: LinkView, zone: string): string => (zone === link.a ? link.b : link.a);

export const leadsFrom = (link: LinkView, zone: string): boolean =>
  zone === link.a || (zone === link.b && !link.one_way);

export const linkInWords = ({ kind, one_way, soundproof }: LinkView): string =>
  [one_way && 'one-way', soundproof && 'soundproof', KINDS[kind]].filter(Boolean).join(' ');
