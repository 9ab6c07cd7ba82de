/** A stand-in for the browser's WebSocket, which a test works from the server's end. */

import { vi } from 'vitest';

import type { Update } from '../../src/api/types';

export class FakeSocket {
  static opened: FakeSocket[] = [];

  readonly sent: string[] = [];
  closed = false;
  onopen: (() => void) | null = null;
  onclose: ((event: { code: number }) => void) | null = null;
  onmessage: ((event: { data: string }) => void) | null = null;

  constructor() {
    FakeSocket.opened.push(this);
  }

  send(text: string): void {
    this.sent.push(text);
  }

  close(): void {
    this.closed = true;
  }

  push(message: Update | 'pong'): void {
    this.onmessage?.({ data: message === 'pong' ? message : JSON.stringify(message) });
  }

  drop(code = 1006): void {
    this.onclose?.({ code });
  }
}

/** Replaces WebSocket and the clock for the rest of a test. */
export function fakeSockets(): void {
  FakeSocket.opened = [];
  vi.stubGlobal('WebSocket', FakeSocket);
  vi.useFakeTimers();
}

export function latestSocket(): FakeSocket {
  const socket = FakeSocket.opened.at(-1);
  if (!socket) throw new Error('No socket has been opened.');
  return socket;
}
