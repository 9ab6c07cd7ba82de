import fc from 'fast-check';
import { expect, test } from 'vitest';

import { View } from '../../src/api/view.svelte';
import { HEATH, hexes, logPage, marker, now, update } from '../support/shapes';

const texts = (view: View) => view.lines.map((line) => line.text);

function loaded(): View {
  const view = new View();
  const chunks = [hexes('west', { '0101': 'moor' }), hexes('east', { '0901': 'fen' })];
  const log = [logPage(1, 'camped', 'woke')];
  view.apply(update({ fresh: true, now: now(), map: HEATH, chunks, markers: [marker('Mill', '0101')], pages: 2, log }));
  return view;
}

test('a part that an update leaves out stays the same object', () => {
  const view = loaded();
  const { map, chunks, markers } = view;
  view.apply(update({ now: now({ frozen: true }), pages: 2 }));
  expect(view.now?.frozen).toBe(true);
  expect(view.map).toBe(map);
  expect(view.chunks).toBe(chunks);
  expect(view.markers).toBe(markers);
});

test('a chunk replaces only the one with its key', () => {
  const view = loaded();
  const west = view.chunks.get('west');
  view.apply(update({ chunks: [hexes('east', { '0901': 'lake' })], pages: 2 }));
  expect(view.chunks.get('east')).toEqual(hexes('east', { '0901': 'lake' }));
  expect(view.chunks.get('west')).toBe(west);
});

test('an empty list of markers removes them all', () => {
  const view = loaded();
  view.apply(update({ markers: [], pages: 2 }));
  expect(view.markers).toEqual([]);
});

test('a fresh update forgets the map and the log', () => {
  const view = loaded();
  view.apply(update({ fresh: true, now: now(), pages: 2 }));
  expect([view.map, view.chunks.size, view.markers, view.lines]).toEqual([null, 0, [], []]);
});

test('an older page goes at the end of the log, which is newest first', () => {
  const view = loaded();
  expect(view.olderPage).toBe(0);
  view.addLogPage(logPage(0, 'set out'));
  expect(texts(view)).toEqual(['woke', 'camped', 'set out']);
  expect(view.olderPage).toBe(-1);
});

test('an undo drops the pages that the log no longer has', () => {
  const view = loaded();
  view.apply(update({ pages: 1, log: [logPage(0, 'set out')] }));
  expect(texts(view)).toEqual(['set out']);
});

test('after any acts and undos, the pages that changed merge into the whole log', () => {
  const pagesOf = (log: string[]) =>
    Array.from({ length: Math.ceil(log.length / 3) }, (_, page) => logPage(page, ...log.slice(3 * page, 3 * page + 3)));
  const step = fc.record({ undone: fc.nat(4), added: fc.array(fc.string(), { maxLength: 5 }) });
  fc.assert(
    fc.property(fc.array(step, { minLength: 1 }), (steps) => {
      const view = new View();
      let log: string[] = [];
      for (const { undone, added } of steps) {
        const before = pagesOf(log);
        log = [...log.slice(0, Math.max(0, log.length - undone)), ...added];
        const after = pagesOf(log);
        const changed = after.filter((page) => JSON.stringify(page) !== JSON.stringify(before[page.page]));
        view.apply(update({ pages: after.length, log: changed }));
        expect(texts(view)).toEqual([...log].reverse());
      }
    }),
  );
});
