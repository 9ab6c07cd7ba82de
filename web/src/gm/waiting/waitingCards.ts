/** Which of the group's cards wait for the GM. */

import type { Card, Now } from '../../api/types';

/** The cards that wait. A journey comes after whatever has stopped it. */
export function waitingCards({ status }: Now): Card[] {
  const cards = status.cards.filter(({ importance, kind }) => importance === 'main' && kind !== 'darkness');
  return cards.sort((a, b) => Number(a.route.length > 0) - Number(b.route.length > 0));
}

export function isAnythingWaiting(now: Now): boolean {
  return now.waiting.length > 0 || waitingCards(now).length > 0;
}
