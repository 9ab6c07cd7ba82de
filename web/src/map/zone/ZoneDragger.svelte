<!-- @component Lets a zone be dragged, or moved by Shift and an arrow key. An outline shows where it will land. -->
<script lang="ts">
  import { distance, plus, type Point } from '../plane';
  import { ARROWS } from '../viewport/keys';
  import type { Viewport } from '../viewport/viewport';
  import type { ZoneBoard } from './board.svelte';
  import { beyond } from './links';
  import { snapped, ZONE_SPACING } from './sketch';

  interface Props {
    board: ZoneBoard;
    viewport: Viewport;
    scale: number;
    /** The zone that the keys move. */
    current: string | null;
    /** `to` is in the zone map's own measure. */
    onmove: (label: string, to: Point) => void;
  }

  /** A press that strays by fewer pixels than this is a tap. */
  const SLACK = 8;

  const { board, viewport, scale, current, onmove }: Props = $props();

  let grip: { label: string; from: Point; centre: Point } | null = null;
  let dragged = false;
  let landing = $state.raw<{ label: string; centre: Point; to: Point } | null>(null);

  const shape = $derived.by(() => {
    if (!landing) return '';
    const { label, centre, to } = landing;
    const at = { x: to.x * ZONE_SPACING, y: to.y * ZONE_SPACING };
    const path = (points: Point[]) => `M${points.map(({ x, y }) => `${x * scale} ${y * scale}`).join('L')}`;
    const links = board.sketch.passages
      .filter(({ a, b }) => label === a || label === b)
      .map((link) => path([at, board.centre(beyond(link, label)) ?? at]));
    return `${path(board.outline(label).map((corner) => plus(plus(corner, centre, -1), at)))}Z${links.join('')}`;
  });

  function press(event: PointerEvent): void {
    drop();
    dragged = false;
    const from = viewport.pointAt(event);
    const label = board.labelAt(from);
    const centre = board.centre(label);
    if (!centre || !event.isPrimary || event.button !== 0) return;
    grip = { label, from, centre };
    viewport.leaflet.dragging.disable();
  }

  function drag(event: PointerEvent): void {
    if (!grip) return;
    const point = viewport.pointAt(event);
    dragged ||= distance(point, grip.from) * scale > SLACK;
    if (dragged) landing = { ...grip, to: snapped(plus(plus(point, grip.from, -1), grip.centre)) };
  }

  function lift(): void {
    if (landing) onmove(landing.label, landing.to);
    drop();
  }

  function drop(): void {
    if (grip) viewport.leaflet.dragging.enable();
    grip = landing = null;
  }

  function nudge(event: KeyboardEvent): void {
    if (event.key === 'Escape') drop();
    const arrow = event.shiftKey && ARROWS[event.key];
    const centre = current && board.centre(current);
    if (!arrow || !centre) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat) onmove(current, snapped(plus(centre, { x: arrow[0], y: arrow[1] }, ZONE_SPACING / 4)));
  }

  $effect(() => {
    const frame = viewport.leaflet.getContainer();
    const listening = new AbortController();
    // These come before the map's own, which would pan it or pick a place.
    const first = { signal: listening.signal, capture: true };
    frame.addEventListener('pointerdown', press, first);
    frame.addEventListener('click', (event) => dragged && event.stopImmediatePropagation(), first);
    frame.addEventListener('keydown', nudge, first);
    window.addEventListener('pointermove', drag, first);
    window.addEventListener('pointerup', lift, first);
    window.addEventListener('pointercancel', drop, first);
    return () => {
      listening.abort();
      drop();
    };
  });
</script>

{#if landing}<svg width="1" height="1"><path d={shape} /></svg>{/if}

<style>
  svg {
    position: absolute;
    overflow: visible;
  }

  path {
    fill: var(--accent);
    fill-opacity: 0.18;
    stroke: var(--accent);
    stroke-width: 3;
    stroke-dasharray: 8 5;
  }
</style>
