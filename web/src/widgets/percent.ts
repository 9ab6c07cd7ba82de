import type { Chance } from '../api/types';

/** Rounding must not turn a risk into a certainty. */
export function rounded({ exact, percent }: Chance): string {
  if (!exact.includes('/')) return `${percent}%`;
  return percent < 1 ? '<1%' : percent > 99 ? '>99%' : `${percent}%`;
}
