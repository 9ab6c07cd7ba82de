import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';

import { boxAt } from '../../../src/map/square/grid';
import type { Viewport } from '../../../src/map/viewport/viewport';
import { near, openViewport } from '../../support/geometry';

type Pixel = [clientX: number, clientY: number];

const pointAt = (viewport: Viewport, [clientX, clientY]: Pixel) =>
  viewport.pointAt(new MouseEvent('click', { clientX, clientY }));

test('the frame shows its size in pixels divided by the scale, with y growing downwards', () => {
  const viewport = openViewport();
  expect(viewport.visible).toEqual({ scale: 32, box: { left: -12.5, top: -9.375, right: 12.5, bottom: 9.375 } });
  expect(pointAt(viewport, [432, 364])).toEqual({ x: 1, y: 2 });
});

test('a box is fitted whole, within one zoom level of as large as it could be', () => {
  const viewport = openViewport();
  const corner = fc.integer({ min: -99, max: 99 });
  const side = fc.integer({ min: 5, max: 300 });
  fc.assert(
    fc.property(corner, corner, side, side, (x, y, width, height) => {
      viewport.fit(boxAt({ x, y }, width, height), Infinity, false);
      const { scale } = viewport.visible;
      const filled = Math.max((width * scale) / 800, (height * scale) / 600);
      expect(filled).toBeLessThanOrEqual(1 + 1e-9);
      expect(filled).toBeGreaterThan(2 ** (-1 / 5) - 1e-9);
      expect(Math.abs(viewport.middle.x - x - width / 2) * scale).toBeLessThanOrEqual(1.5);
      expect(Math.abs(viewport.middle.y - y - height / 2) * scale).toBeLessThanOrEqual(1.5);
    }),
  );
});

test('a small box is not enlarged beyond the limit', () => {
  const viewport = openViewport();
  viewport.fit(boxAt({ x: 0, y: 0 }), 64, false);
  expect(viewport.visible.scale).toBe(64);
});

test.each([
  [16, 16],
  [8, 32],
])('centring at a scale of %d ends at %d, which can be read', (before, after) => {
  const viewport = openViewport();
  viewport.fit(boxAt({ x: 0, y: 0 }), before, false);
  viewport.centre({ x: 40, y: 7 }, false);
  expect([viewport.visible.scale, viewport.middle]).toEqual([after, near({ x: 40, y: 7 })]);
});

test('revealing pans only as far as leaves a margin round the point', () => {
  const viewport = openViewport();
  viewport.reveal({ x: 11, y: 0 });
  expect(viewport.middle).toEqual(near({ x: 0, y: 0 }));
  viewport.reveal({ x: 20, y: 0 });
  expect(viewport.visible.box.right).toBeCloseTo(22);
});

test('the zoom buttons stop at the limits', () => {
  const viewport = openViewport();
  viewport.zoom(1);
  expect(viewport.visible.scale).toBeCloseTo(48.5, 1);
  viewport.zoom(99);
  expect(viewport.visible.scale).toBeCloseTo(168.9, 1);
  viewport.zoom(-99);
  expect(viewport.visible.scale).toBeCloseTo(1.15, 1);
});

describe('fingers', () => {
  /** Puts fingers down at `from`, slides them to `to`, and lifts them. */
  function slide(viewport: Viewport, from: Pixel[], to: Pixel[]): void {
    vi.useFakeTimers();
    const touch = (type: string, fingers: Pixel[]) => {
      const touches = fingers.map(([clientX, clientY]) => ({ clientX, clientY }));
      const event = Object.assign(new Event(type, { bubbles: true, cancelable: true }), { touches });
      viewport.leaflet.getContainer().dispatchEvent(event);
      vi.advanceTimersByTime(100);
    };
    touch('touchstart', from);
    touch('touchmove', to);
    touch('touchend', []);
  }

  test('one drags the map with it', () => {
    const viewport = openViewport();
    slide(viewport, [[400, 300]], [[464, 268]]);
    expect([viewport.visible.scale, viewport.middle]).toEqual([32, near({ x: -2, y: 1 })]);
  });

  test('two zoom about the point between them', () => {
    const viewport = openViewport();
    slide(
      viewport,
      [
        [510, 300],
        [610, 300],
      ],
      [
        [460, 300],
        [660, 300],
      ],
    );
    expect([viewport.visible.scale, pointAt(viewport, [560, 300])]).toEqual([64, near({ x: 5, y: 0 })]);
  });

  test('do nothing to a map that is not interactive', () => {
    const viewport = openViewport({ interactive: false });
    slide(viewport, [[400, 300]], [[464, 268]]);
    slide(
      viewport,
      [
        [510, 300],
        [610, 300],
      ],
      [
        [460, 300],
        [660, 300],
      ],
    );
    expect([viewport.visible.scale, viewport.middle]).toEqual([32, near({ x: 0, y: 0 })]);
  });
});
