/** Ordering and hiding widgets by the importance that the server gave them. */

import type { Card, Offer, Panel } from '../../api/types';

const RANKS: Record<Offer['importance'], number> = { main: 0, ordinary: 1, folded: 2, editing: 3 };

export function byImportance<T extends Offer | Card>(widgets: T[]): T[] {
  return [...widgets].sort((a, b) => RANKS[a.importance] - RANKS[b.importance]);
}

const isForPlay = ({ importance }: Offer | Card) => importance !== 'editing';

export function hasEditing({ offers, cards }: Panel): boolean {
  return ![...offers, ...cards, ...cards.flatMap((card) => card.offers)].every(isForPlay);
}

export function withoutEditing(panel: Panel): Panel {
  return {
    ...panel,
    offers: panel.offers.filter(isForPlay),
    cards: panel.cards.filter(isForPlay).map((card) => ({ ...card, offers: card.offers.filter(isForPlay) })),
  };
}
