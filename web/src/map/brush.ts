/** Gathering places by dragging over them. */

import type { Board } from './board';
import { between, distance, type Point, sampled } from './plane';
import type { Viewport } from './viewport';

/** Pointer events come far apart in a quick drag, so the line between two is tried at this spacing. */
const SPACING = 0.25;

/**
 * Make a drag gather places instead of panning: `show` is told them as they come, and `finish` when it lifts.
 * A second finger drops the stroke and pinches. Returns the way to stop.
 */
export function startBrush(
  viewport: Viewport,
  board: Board,
  show: (labels: string[]) => void,
  finish: (labels: string[]) => void,
): () => void {
  const frame = viewport.leaflet.getContainer();
  const listening = new AbortController();
  const gathered = new Set<string>();
  let last: Point | null = null;

  function reach(from: Point, to: Point): void {
    const before = gathered.size;
    const steps = Math.ceil(distance(from, to) / SPACING) || 1;
    for (const point of sampled(steps, (along) => between(from, to, along))) gathered.add(board.labelAt(point));
    gathered.delete('');
    last = to;
    if (gathered.size > before) show([...gathered]);
  }

  function drop(): void {
    last = null;
    gathered.clear();
    show([]);
  }

  function press(event: PointerEvent): void {
    drop();
    if (!event.isPrimary || event.button !== 0) return;
    frame.setPointerCapture(event.pointerId);
    reach(viewport.pointAt(event), viewport.pointAt(event));
  }

  function lift(): void {
    if (last && gathered.size) finish([...gathered]);
    drop();
  }

  frame.addEventListener('pointerdown', press, listening);
  frame.addEventListener('pointermove', (event) => last && reach(last, viewport.pointAt(event)), listening);
  frame.addEventListener('pointerup', lift, listening);
  frame.addEventListener('pointercancel', drop, listening);
  viewport.leaflet.dragging.disable();
  return () => {
    listening.abort();
    drop();
    viewport.leaflet.dragging.enable();
  };
}
