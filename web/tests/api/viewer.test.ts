import { afterEach, beforeEach, expect, test, vi } from 'vitest';

import type { Act } from '../../src/api/types';
import { Viewer } from '../../src/api/viewer.svelte';
import { CELLAR, HEATH, update } from '../support/shapes';
import { fakeSockets, latestSocket } from '../support/socket';

let viewer: Viewer;
let hangUp: () => void;
let acts: Act[];
let reachable: boolean;

beforeEach(() => {
  fakeSockets();
  acts = [];
  reachable = true;
  vi.stubGlobal('fetch', async (_: string, { body }: { body: string }) => {
    acts.push(JSON.parse(body));
    if (!reachable) throw new TypeError('Failed to fetch');
    const reply = JSON.stringify({ refusal: null, said: '', formed: null });
    return new Response(reply, { headers: { 'Content-Type': 'application/json' } });
  });
  viewer = new Viewer('k', 'gm');
  hangUp = viewer.connect();
  latestSocket().push(update({ fresh: true, map: HEATH }));
});

afterEach(() => hangUp());

async function act(action: string): Promise<void> {
  const sent = viewer.act({ action });
  await vi.advanceTimersByTimeAsync(20_000);
  await sent;
}

test('the selection lasts until another map is shown', () => {
  viewer.selected = '0302';
  latestSocket().push(update({ fresh: true, map: HEATH }));
  expect(viewer.selected).toBe('0302');
  latestSocket().push(update({ fresh: true, map: CELLAR }));
  expect(viewer.selected).toBeNull();
});

test('a place on another map is selected once that map arrives', () => {
  viewer.goTo({ map: CELLAR.id, label: '3,4' });
  expect(viewer.selected).toBeNull();
  latestSocket().push(update({ fresh: true, map: CELLAR }));
  expect([viewer.selected, viewer.pulled?.label]).toEqual(['3,4', '3,4']);
});

test('a ping is shown for five seconds', () => {
  latestSocket().push(update({ pings: [{ map: HEATH.id, label: '0302', who: 'Isk', pull: false }] }));
  vi.advanceTimersByTime(4999);
  expect(viewer.pings.map((ping) => ping.label)).toEqual(['0302']);
  vi.advanceTimersByTime(1);
  expect(viewer.pings).toEqual([]);
});

test('an act that got no reply is sent again with the same key, so that it happens once', async () => {
  reachable = false;
  await act('camp');
  reachable = true;
  await act('camp');
  expect(acts.map(({ key }) => key)).toEqual(Array(7).fill(acts[0]?.key));
});

test('an act that was answered gets a new key when it is done again', async () => {
  await act('camp');
  await act('camp');
  expect(new Set(acts.map(({ key }) => key)).size).toBe(2);
});
