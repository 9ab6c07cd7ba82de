import { afterEach, beforeEach, expect, test, vi } from 'vitest';

import { type Connection, listen } from '../../src/api/live';
import type { Update } from '../../src/api/types';
import { update } from '../support/shapes';
import { FakeSocket, fakeSockets, latestSocket } from '../support/socket';

let received: Update[];
let state: Connection;
let stop: () => void;

beforeEach(() => {
  fakeSockets();
  received = [];
  state = 'opening';
  stop = listen(
    { key: 'k', group: 'g' },
    (each) => received.push(each),
    (reported) => (state = reported),
  );
});

afterEach(() => stop());

/** Drops the socket, and gives the milliseconds until another is opened. */
function dropAndWait(): number {
  const start = Date.now();
  latestSocket().drop();
  vi.advanceTimersToNextTimer();
  return Date.now() - start;
}

test('it says who is listening as soon as the socket opens', () => {
  latestSocket().onopen?.();
  expect(latestSocket().sent).toEqual(['{"key":"k","group":"g"}']);
});

test('updates are passed on, and pongs are not', () => {
  latestSocket().push(update({ version: 7 }));
  latestSocket().push('pong');
  expect(received).toEqual([update({ version: 7 })]);
  expect(state).toBe('live');
});

test('the parts of a large map are passed on as one update', () => {
  const chunk = (key: string) => ({ kind: 'hex' as const, key, hexes: [] });
  latestSocket().push(update({ version: 1, fresh: true, chunks: [chunk('0,0')], more: true }));
  latestSocket().push(update({ version: 2, chunks: [chunk('0,1')], more: true }));
  expect(received).toEqual([]);
  latestSocket().push(update({ version: 3 }));
  latestSocket().push(update({ version: 4 }));
  expect(received).toMatchObject([
    { version: 1, fresh: true, chunks: [chunk('0,0'), chunk('0,1')] },
    { version: 4, chunks: [] },
  ]);
});

test('a quiet socket is pinged, and is live for as long as it answers', () => {
  latestSocket().push(update());
  vi.advanceTimersByTime(9999);
  latestSocket().push('pong');
  vi.advanceTimersByTime(9999);
  expect(latestSocket().sent).toEqual(['ping', 'ping']);
  expect(state).toBe('live');
});

test('a socket that does not answer a ping is given up', () => {
  const socket = latestSocket();
  socket.push(update());
  vi.advanceTimersByTime(10_000);
  expect([state, socket.closed]).toEqual(['lost', true]);
});

test('retries slow down to one in three seconds, until a message arrives', () => {
  expect(Array.from({ length: 6 }, dropAndWait)).toEqual([250, 500, 1000, 2000, 3000, 3000]);
  latestSocket().push(update());
  expect(dropAndWait()).toBe(250);
});

test('a late message on a socket that was given up is ignored', () => {
  const old = latestSocket();
  dropAndWait();
  old.push(update());
  expect(received).toEqual([]);
});

test('an unreadable campaign is reported, and tried again', () => {
  latestSocket().drop(4409);
  vi.advanceTimersByTime(250);
  expect([state, FakeSocket.opened.length]).toEqual(['unreadable', 2]);
});

test('a revoked key is never tried again', () => {
  latestSocket().drop(4401);
  vi.advanceTimersByTime(60_000);
  dispatchEvent(new Event('online'));
  expect([state, FakeSocket.opened.length]).toEqual(['revoked', 1]);
});

test('coming back online reconnects without waiting', () => {
  dispatchEvent(new Event('offline'));
  expect(state).toBe('lost');
  dispatchEvent(new Event('online'));
  expect(FakeSocket.opened.length).toBe(2);
});
