import type { Chance } from '../../api/types';

/** A chance as a percentage, which says so if it is only an upper bound. */
export function asPercent(chance: Chance): string {
  return chance.at_most ? `up to ${percentage(chance)}` : percentage(chance);
}

/** Rounding must not turn a risk into a certainty. */
function percentage({ exact, percent }: Chance): string {
  if (!exact.includes('/')) return `${percent}%`;
  return percent < 1 ? '<1%' : percent > 99 ? '>99%' : `${percent}%`;
}
