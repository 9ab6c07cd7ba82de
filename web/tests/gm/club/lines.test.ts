import { expect, test } from 'vitest';

import { formatDate } from '../../../src/campaigns/dates';
import { postLines } from '../../../src/gm/club/discord/lines';

test('a post reads as it was typed, with its time in this zone', () => {
  expect(postLines('**The \\*mill\\***\n<t:1800000000:F> (<t:1800000000:R>)\n\\<t:1:F\\>')).toEqual([
    { text: 'The *mill*', bold: true },
    { text: formatDate(1800000000), bold: false },
    { text: '<t:1:F>', bold: false },
  ]);
});
