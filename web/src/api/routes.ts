/** Calling the server's routes. */

import type { Problem, Routes } from './types';

export type Route = keyof Routes;
export type Takes<R extends Route> = Routes[R][0];
export type Gives<R extends Route> = Routes[R][1];

/**
 * A request that came to nothing. `status` is 0 if no reply arrived, when the server may yet have acted on it.
 * It is `recoverable` if a campaign's file is damaged.
 */
export class Failure extends Error {
  constructor(
    reason: string,
    readonly status: number,
    readonly recoverable = false,
  ) {
    super(reason);
  }
}

const TIMEOUT_MS = 30_000;
const LONG_TIMEOUT_MS = 300_000;
const SLOW_ROUTES = /^import|backups\/|restore|recover|campaigns$|recap|print|amend|^region/;
const LARGE_BYTES = 2 ** 20;
const RETRY_AFTER_MS = [300, 1000, 2000, 4000, 8000];
const TOO_FAST = 429;
const MOST_WAITS = 10;
const TILE_LANES = 4;

const lanes = Array.from({ length: TILE_LANES }, () => Promise.resolve());

export const pause = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

/** Asks once, or again after a wait if the server says that this device is asking too much. Throws `Failure`. */
export function post<R extends Route>(key: string, route: R, body: Takes<R>): Promise<Gives<R>> {
  const ask = async () => {
    for (let waits = 0; ; waits++) {
      const { response, reply } = await exchange(key, route, body);
      if (response.ok) return reply as Gives<R>;
      if (response.status !== TOO_FAST || waits === MOST_WAITS) {
        const { reason, recoverable } = reply as Problem;
        throw new Failure(reason, response.status, recoverable);
      }
      await pause(1000 * (Number(response.headers.get('Retry-After')) + Math.random()));
    }
  };
  return route === 'tile' ? inLane(ask) : ask();
}

async function exchange(key: string, route: Route, body: unknown): Promise<{ response: Response; reply: unknown }> {
  const content = body instanceof Blob ? body : JSON.stringify(body);
  const isLong = SLOW_ROUTES.test(route) || content instanceof Blob || content.length > LARGE_BYTES;
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), isLong ? LONG_TIMEOUT_MS : TIMEOUT_MS);
  try {
    const response = await fetch(`/api/${route}`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${key}`, 'Content-Type': 'application/json' },
      body: content,
      signal: abort.signal,
    });
    const isFile = response.ok && response.headers.get('Content-Type') !== 'application/json';
    return { response, reply: await (isFile ? response.blob() : response.json()) };
  } catch {
    throw new Failure('Wending cannot be reached. Check the connection, and that it is still running.', 0);
  } finally {
    clearTimeout(timer);
  }
}

/** A screenful of tiles goes a few at a time, which leaves the browser a connection for the next tap. */
function inLane<T>(ask: () => Promise<T>): Promise<T> {
  const asked = Promise.resolve(lanes.shift()).then(ask);
  lanes.push(Promise.allSettled([asked]).then(() => undefined));
  return asked;
}

/** Like `post`, but tries again while no reply arrives. Only for requests that are safe to repeat. */
export async function postWithRetry<R extends Route>(key: string, route: R, body: Takes<R>): Promise<Gives<R>> {
  for (const delay of RETRY_AFTER_MS) {
    try {
      return await post(key, route, body);
    } catch (error) {
      if (asFailure(error).status) throw error;
    }
    await pause(delay);
  }
  return post(key, route, body);
}

/** For a `catch`: anything but a `Failure` is a bug, and is thrown on. */
export function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  throw error;
}

/** A key that makes a request happen once, however often it is sent. */
export function idempotencyKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
