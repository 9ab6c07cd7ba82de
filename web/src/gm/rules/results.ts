/** A calculator's results, as people read them. */

import type { Chance } from '../../api/types';

export function inWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.map(inWords).join(', ');
  return String(value ?? 'none').replaceAll('_', ' ');
}

/** Outcomes with fractions such as "11/36", or "1" for a certainty. */
export function chancesOf(odds: Record<string, string>): Chance[] {
  return Object.entries(odds).map(([outcome, exact]) => {
    const [ways, outOf = 1] = exact.split('/');
    const percent = Math.round((100 * Number(ways)) / Number(outOf));
    return { label: inWords(outcome), exact, percent, at_most: false };
  });
}
