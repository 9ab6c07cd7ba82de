import { expect, test } from 'vitest';

import { argsOf, isComplete, withStableIds } from '../../src/widgets/fields/edits';
import { field, offer } from '../support/shapes';

test("an act's arguments are the offer's own, then each field as edited or as offered, without the blank ones", () => {
  const fields = [field('hours', { value: 8 }), field('guard', { value: 'Isk' }), field('fire', { value: true })];
  const camp = offer('camp', { args: { at: '0302' }, fields });
  expect(argsOf(camp, { hours: 0, guard: null })).toEqual({ at: '0302', hours: 0, fire: true });
});

test('each row has its own edits', () => {
  const row = (id: string) => ({ id, label: id, note: '', fields: [field('role', { value: 'rest' })] });
  const roles = offer('roles', { rows: [row('Isk'), row('Oda')] });
  expect(argsOf(roles, {}, { Oda: { role: 'hunt' } })).toEqual({
    rows: { Isk: { role: 'rest' }, Oda: { role: 'hunt' } },
  });
});

test('a required field is filled by zero, and not by empty text', () => {
  const fields = [field('amount', { required: true })];
  expect([0, '', null].map((amount) => isComplete(fields, { amount }))).toEqual([true, false, false]);
});

test('an offer keeps its id as others come and go, and twins have different ones', () => {
  const ids = (...actions: string[]) => withStableIds(actions.map((action) => offer(action))).map(({ id }) => id);
  expect(ids('eat', 'camp')[1]).toBe(ids('camp')[0]);
  expect(new Set(ids('camp', 'camp')).size).toBe(2);
});
