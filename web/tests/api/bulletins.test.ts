import { afterEach, beforeEach, expect, test, vi } from 'vitest';

import type { Alert, RollResult } from '../../src/api/types';
import { View } from '../../src/api/view.svelte';
import { group, logPage, member, now, update } from '../support/shapes';

const HARM: Alert = { kind: 'harm', text: 'Ouch.' };

function roll(who: string): RollResult {
  const dice = [{ sides: 6, face: 4 }];
  return { who, title: 'Climb', notation: '1d6', dice, bonus: 0, total: 4, verdict: { words: '', tone: 'plain' } };
}

const rollers = (view: View) => view.bulletins.rolls.map(({ who }) => who);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('the rolls of one batch are kept together, and the next batch starts afresh', () => {
  const view = new View();
  view.apply(update({ now: now({ to_roll: ['Oda'] }), rolls: [roll('Isk')] }));
  view.apply(update({ now: now(), rolls: [roll('Oda')] }));
  expect([rollers(view), view.bulletins.justLanded]).toEqual([['Isk', 'Oda'], true]);
  vi.runAllTimers();
  expect(view.bulletins.justLanded).toBe(false);
  view.apply(update({ now: now({ to_roll: ['Isk'] }) }));
  expect(rollers(view)).toEqual([]);
});

test('harm is not crowded out by lesser alerts', () => {
  const view = new View();
  const warnings = ['a', 'b', 'c'].map((text): Alert => ({ kind: 'warning', text }));
  view.apply(update({ alerts: [HARM, ...warnings] }));
  expect(view.bulletins.alerts.map(({ text }) => text)).toEqual(['Ouch.', 'b', 'c']);
});

test('a phone that reconnects is told of the health that it lost meanwhile', () => {
  const at = (hp: number) => now({ me: 'Isk', group: group('party', { members: [{ ...member('Isk', null), hp }] }) });
  const view = new View();
  view.apply(update({ version: 1, now: at(10) }));
  view.apply(update({ version: 2, now: at(9) }));
  expect(view.bulletins.alerts).toEqual([]);
  view.apply(update({ version: 1, now: at(3) }));
  expect(view.bulletins.alerts).toEqual([
    { kind: 'harm', text: "While you were away, Isk's health fell from 9 to 3." },
  ]);
});

test('an undo takes back what was announced', () => {
  const view = new View();
  view.apply(update({ pages: 1, log: [logPage(0, 'Dawn.', 'A fall.')], rolls: [roll('Isk')], alerts: [HARM] }));
  view.apply(update({ pages: 1, log: [logPage(0, 'Dawn.')] }));
  expect([rollers(view), view.bulletins.alerts]).toEqual([[], []]);
});
