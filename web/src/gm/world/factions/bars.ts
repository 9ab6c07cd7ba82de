/** Where a faction's steps lie along its lane. */

import type { FactionOutlook, StepOutlook } from '../../../api/types';

/** The days that a calendar shows: `count` of them, from the `first`. */
export interface DaysShown {
  first: number;
  count: number;
}

/** The time that a step takes. `left` and `right` are shares of the lane, and it `ends` within it or runs on. */
export interface Bar {
  step: StepOutlook;
  number: number;
  left: number;
  right: number;
  ends: boolean;
}

/** How far along a lane a day begins. It is outside 0 to 1 for a day that is not shown. */
export const along = (day: number, { first, count }: DaysShown) => (day - first) / count;

/** A bar for each step that is under way on any day shown. One that will never land runs on without end. */
export function barsOf({ since, steps }: Pick<FactionOutlook, 'since' | 'steps'>, shown: DaysShown): Bar[] {
  let start = along(since, shown);
  return steps.flatMap((step, index) => {
    const end = step.on ? Math.max(start, along(step.on.day, shown)) : Infinity;
    const bar = { step, number: index + 1, left: Math.max(0, start), right: Math.min(1, end), ends: end <= 1 };
    start = end;
    return bar.left < bar.right ? [bar] : [];
  });
}

/** What a faction does on one day: the marks that its turn made, if it took one, and the numbers of the steps done. */
export interface Deeds {
  day: number;
  marks?: number;
  steps: number[];
}

export function deedsOf({ turns, steps }: Pick<FactionOutlook, 'turns' | 'steps'>): Deeds[] {
  const byDay = new Map<number, Deeds>(turns.map(({ day, marks }) => [day, { day, marks, steps: [] }]));
  steps.forEach(({ state, on }, index) => {
    if (!on || state === 'coming') return;
    const deeds = byDay.get(on.day) ?? { day: on.day, steps: [] };
    byDay.set(on.day, { ...deeds, steps: [...deeds.steps, index + 1] });
  });
  return [...byDay.values()];
}

/** The last day on which any step is likely to land. */
export const lastLikelyDay = (outlooks: FactionOutlook[]) =>
  Math.max(1, ...outlooks.flatMap(({ steps }) => steps.map(({ on }) => on?.day ?? 1)));

/** A step's state and day in a few words. */
export function whenOf({ state, on }: StepOutlook): string {
  if (!on) return 'never, as things stand';
  if (state === 'coming') return `likely day ${on.day}`;
  if (state === 'proposed') return `day ${on.day}, waiting for you`;
  return `${state === 'ignored' ? 'ignored' : 'done'} on day ${on.day}`;
}
