import { expect, test } from 'vitest';

import { rebased, stroked } from '../../../../src/gm/world/factions/hexes';

const hexes = (labels: string) => labels.split(' ').map((label) => ({ map: 'vale', label }));

test('a stroke adds hexes, unless it begins on one that is held', () => {
  expect(stroked(hexes('0101 0102'), hexes('0103 0102'))).toEqual(hexes('0101 0102 0103'));
  expect(stroked(hexes('0101 0102'), hexes('0102 0103'))).toEqual(hexes('0101'));
});

test('an edit keeps what a step has taken, or a rival has won, since the form was opened', () => {
  const [original, edited, present] = [hexes('0101 0102 0103'), hexes('0102 0103 0104'), hexes('0101 0102 0105')];
  expect(rebased(original, edited, present)).toEqual(hexes('0102 0105 0104'));
});
