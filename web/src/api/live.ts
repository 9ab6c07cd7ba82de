/** The WebSocket that brings a view's updates. It notices a dead connection, and reconnects by itself. */

import type { Hello, Update } from './types';

/**
 * The socket's state. `unreadable` is lost because of the campaign's file. `revoked` is final: the key is no longer
 * good.
 */
export type Connection = 'opening' | 'live' | 'lost' | 'unreadable' | 'revoked';

const REVOKED = 4401;
const UNREADABLE = 4409;
const PING_EVERY_MS = 5000;
const PONG_WITHIN_MS = 5000;
const LOAD_WITHIN_MS = 20_000;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;

/** Takes a connection's updates, and passes on as one those in which a large map comes. */
export function joining(receive: (update: Update) => void): (part: Update) => void {
  let first: Update | null = null;
  return (part) => {
    first?.chunks.push(...part.chunks);
    const update = first ?? part;
    first = part.more ? update : null;
    if (!first) receive(update);
  };
}

/** Listens until the returned function is called. The first update of each connection is fresh. */
export function listen(hello: Hello, receive: (update: Update) => void, report: (state: Connection) => void) {
  const ended = new AbortController();
  let socket: WebSocket | null = null;
  let retryMs = FIRST_RETRY_MS;
  // Whatever is due next: a ping, giving up on a reply, or another attempt.
  let timer: ReturnType<typeof setTimeout> | undefined;
  let awaitingReply = false;

  function after(ms: number, then: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(then, ms);
  }

  function open(): void {
    socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/api/live`);
    socket.onopen = () => socket?.send(JSON.stringify(hello));
    socket.onclose = ({ code }) => (code === REVOKED ? revoke() : retry(code === UNREADABLE ? 'unreadable' : 'lost'));
    const join = joining(receive);
    socket.onmessage = ({ data }) => {
      awaitingReply = false;
      retryMs = FIRST_RETRY_MS;
      after(PING_EVERY_MS, ping);
      if (data !== 'pong') join(JSON.parse(data));
      report('live');
    };
    awaitingReply = true;
    after(LOAD_WITHIN_MS, lose);
  }

  function ping(): void {
    socket?.send('ping');
    awaitingReply = true;
    after(PONG_WITHIN_MS, lose);
  }

  function hangUp(): void {
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
  }

  function lose(): void {
    retry('lost');
  }

  function retry(state: Connection): void {
    hangUp();
    report(state);
    after(retryMs, open);
    retryMs = Math.min(retryMs * 2, SLOWEST_RETRY_MS);
  }

  function wake(): void {
    if (document.hidden) return;
    if (!socket) open();
    else if (!awaitingReply) ping();
  }

  function stop(): void {
    ended.abort();
    clearTimeout(timer);
    hangUp();
  }

  function revoke(): void {
    stop();
    report('revoked');
  }

  document.addEventListener('visibilitychange', wake, { signal: ended.signal });
  addEventListener('online', wake, { signal: ended.signal });
  addEventListener('offline', lose, { signal: ended.signal });
  open();
  return stop;
}
