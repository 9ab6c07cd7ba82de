import { expect, test } from 'vitest';

import { asPercent } from '../../src/widgets/previews/percent';

test.each([
  ['1/400', 0, '<1%'],
  ['399/400', 100, '>99%'],
  ['0', 0, '0%'],
  ['1', 100, '100%'],
  ['1/6', 17, '17%'],
])('a chance of %s, which rounds to %d, is shown as %s', (exact, percent, shown) => {
  expect(asPercent({ label: '', exact, percent, at_most: false })).toBe(shown);
});
