/** Matching points, and a viewport in a page that lays nothing out. */

import { expect, onTestFinished } from 'vitest';

import type { Point } from '../../src/map/plane';
import { Viewport } from '../../src/map/viewport/viewport';

/** Matches a point to two decimal places, or to as many as are given. */
export function near({ x, y }: Point, digits = 2) {
  return { x: expect.closeTo(x, digits), y: expect.closeTo(y, digits) };
}

/** A viewport of 800 by 600 pixels, which is closed when the test ends. It starts on the origin. */
export function openViewport({ readableScale = 32, interactive = true } = {}): Viewport {
  const frame = document.body.appendChild(document.createElement('div'));
  Object.defineProperties(frame, {
    clientWidth: { value: 800, configurable: true },
    clientHeight: { value: 600 },
    clientLeft: { value: 0 },
    clientTop: { value: 0 },
  });
  const viewport = new Viewport(frame, interactive, readableScale);
  onTestFinished(() => {
    viewport.close();
    frame.remove();
  });
  return viewport;
}
