<!-- @component Turns a drag, a tap or the keys into one use of the tool in hand, and previews it meanwhile. -->
<script lang="ts">
  import { on } from 'svelte/events';

  import type { Marker } from '../../api/types';
  import type { Board } from '../board';
  import { between, plus, type Point } from '../plane';
  import { ARROWS } from '../viewport/keys';
  import type { Viewport, VisibleArea } from '../viewport/viewport';
  import { ZONE_SPACING } from '../zone/sketch';
  import GesturePreview from './GesturePreview.svelte';
  import { type GestureResult, type Pen, READERS, sidesOf, type Trail, TWO_ENDED } from './gestures';

  interface Props {
    pen: Pen;
    board: Board;
    viewport: Viewport;
    visible: VisibleArea;
    markers: Marker[];
    /** The place that the keys are at, and whether they have been used to get there. */
    current: () => string;
    usingKeys: boolean;
  }

  const DOUBLE_TAP_MS = 350;
  /** From a square's centre to just within the corner that it names. */
  const TO_CORNER = { x: -0.45, y: -0.49 };

  const { pen, board, viewport, visible, markers, current, usingKeys }: Props = $props();

  let dragged = $state.raw<Trail | null>(null);
  let hovered = $state.raw<Point | null>(null);
  /** By keyboard: where Enter began the gesture, and how Shift and the arrows have aimed it. */
  let begun = $state.raw<Point | null>(null);
  let aim = $state.raw<Point | null>(null);
  let unanswered = $state.raw<GestureResult[]>([]);
  let sent = { args: '', at: 0 };

  const things = $derived(
    markers.filter(({ kind }) => kind !== 'lead' && (!pen.kinds.length || pen.kinds.includes(kind))),
  );
  const read = (trail: Trail) => READERS[pen.gesture](trail, board, things);

  function keyTrail(): Trail {
    const centre = board.centre(current()) ?? viewport.middle;
    const sides = sidesOf(board, current());
    const side = aim && sides.at((aim.x + aim.y) % sides.length);
    let point = centre;
    if (pen.gesture === 'spot') point = plus(centre, aim ?? { x: 0, y: 0 }, ZONE_SPACING);
    else if (pen.gesture === 'line' || pen.gesture === 'span') point = plus(centre, TO_CORNER);
    else if (side) point = between(centre, side.middle, 0.9);
    return begun ? [begun, point] : [point];
  }

  const trail = $derived.by((): Trail | null => {
    if (dragged) return dragged;
    if (usingKeys || begun || aim) return keyTrail();
    return hovered && [hovered];
  });

  async function finish(whole: Trail, at: number): Promise<void> {
    const result = read(whole);
    const args = JSON.stringify(result.args);
    drop();
    pen.choose(result.among ?? []);
    if (!result.args || (args === sent.args && at - sent.at < DOUBLE_TAP_MS)) return;
    sent = { args, at };
    unanswered = [...unanswered, result];
    await pen.use(result.args);
    unanswered = unanswered.filter((other) => other !== result);
  }

  function drop(): void {
    dragged = begun = aim = hovered = null;
  }

  /** A second finger drops the gesture, and pinches. */
  function press(event: PointerEvent): void {
    drop();
    if (!event.isPrimary) return;
    viewport.leaflet.getContainer().setPointerCapture(event.pointerId);
    if (event.button === 0) dragged = [viewport.pointAt(event)];
  }

  function move(event: PointerEvent): void {
    if (dragged) dragged = [...dragged, viewport.pointAt(event)];
    else if (event.buttons > 1) viewport.leaflet.panBy([-event.movementX, -event.movementY], { animate: false });
    else if (!event.buttons) hovered = viewport.pointAt(event);
  }

  function key(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (event.key === 'Escape' && (dragged || begun)) drop();
    else if (arrow && event.shiftKey) aim = plus(aim ?? { x: 0, y: 0 }, { x: arrow[0], y: arrow[1] });
    else if (event.key !== 'Enter' && event.key !== ' ') {
      if (arrow) aim = null;
      return;
    } else if (TWO_ENDED.includes(pen.gesture) && !begun) begun = keyTrail()[0];
    else if (!event.repeat) void finish(keyTrail(), event.timeStamp);
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  $effect(() => {
    const frame = viewport.leaflet.getContainer();
    const listening = new AbortController();
    // These come before the map's own, which would move its cursor or pick a place.
    const first = { signal: listening.signal, capture: true };
    frame.addEventListener('pointerdown', press, first);
    frame.addEventListener('pointermove', move, first);
    frame.addEventListener('pointerup', (event) => dragged && finish(dragged, event.timeStamp), first);
    frame.addEventListener('pointercancel', drop, first);
    frame.addEventListener('pointerleave', () => (hovered = null), listening);
    on(frame, 'blur', () => (begun = aim = null), listening);
    frame.addEventListener('contextmenu', (event) => event.preventDefault(), first);
    frame.addEventListener('keydown', key, first);
    viewport.leaflet.dragging.disable();
    return () => {
      listening.abort();
      viewport.leaflet.dragging.enable();
    };
  });
</script>

<GesturePreview {visible} dotted={board.snapsToCorners} results={trail ? [...unanswered, read(trail)] : unanswered} />
