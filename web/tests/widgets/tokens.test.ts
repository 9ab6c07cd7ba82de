import { expect, test } from 'vitest';

import { figuresOf, groupsOn, tokensOf } from '../../src/widgets/liveMap/tokens';
import { group, member, now } from '../support/shapes';

const OURS = group('ours', { map: 'heath', place: '0302', members: [member('Isk', '1,1'), member('Mule', null)] });
const THEIRS = group('theirs', { map: 'heath', place: '0303', members: [member('Oda', '2,1')] });

test("a player's map has their group and its company, if they are on it", () => {
  const known = now({ group: OURS, company: [THEIRS, group('below', { map: 'cellar' })] });
  expect(groupsOn('heath', known)).toEqual([OURS, THEIRS]);
});

test('only a group or a member that has a place gets a token', () => {
  const groups = [OURS, THEIRS, group('at home')];
  expect(tokensOf(groups, 'theirs')).toMatchObject([
    { label: '0302', active: false },
    { label: '0303', active: true },
  ]);
  expect(figuresOf(groups, 'Isk')).toMatchObject([
    { label: '1,1', active: true },
    { label: '2,1', active: false },
  ]);
});
