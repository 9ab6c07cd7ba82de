import { expect, test } from 'vitest';

import type { StepOutlook } from '../../../../src/api/types';
import { barsOf } from '../../../../src/gm/world/factions/bars';

const step = (day: number | null): StepOutlook => ({
  text: '',
  state: day ? 'coming' : 'stuck',
  on: day ? { day, date: '' } : null,
  earliest: null,
  latest: null,
  effects: [],
});

const spans = (days: (number | null)[], first: number) =>
  barsOf({ since: 1, steps: days.map(step) }, { first, count: 10 }).map(({ number, left, right, ends }) => [
    number,
    left,
    right,
    ends,
  ]);

test('each step runs from the one before it, and is cut to the days shown', () => {
  expect(spans([8, 15, 29], 11)).toEqual([
    [2, 0, 0.4, true],
    [3, 0.4, 1, false],
  ]);
});

test('a step that will never land fills the rest of the lane, and hides those after it', () => {
  expect(spans([3, null, null], 1)).toEqual([
    [1, 0, 0.2, true],
    [2, 0.2, 1, false],
  ]);
});
