/** Grouping cards by their sections. */

import type { Card } from '../../api/types';

/** Cards under their sections, in the order that each section first appears. */
export function sectionsOf(cards: Card[]): [string, Card[]][] {
  const sections = new Set(cards.map((card) => card.section));
  return [...sections].map((section) => [section, cards.filter((card) => card.section === section)]);
}
