/** Chances as percentages. */

import type { Chance } from '../../api/types';

/** A chance as a percentage, which says so if it is only an upper bound. */
export function asPercent(chance: Chance): string {
  return chance.at_most ? `up to ${percentage(chance)}` : percentage(chance);
}

/** Rounding must not turn a risk into a certainty. */
function percentage({ exact, percent }: Chance): string {
  if (!exact.includes('/')) return `${percent}%`;
  if (percent < 1) return '<1%';
  if (percent > 99) return '>99%';
  return `${percent}%`;
}
