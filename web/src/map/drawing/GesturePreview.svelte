<!-- @component The outlines of gestures that are under way, over a dot at each square's corner if `dotted`. -->
<script lang="ts">
  import type { Point } from '../plane';
  import type { VisibleArea } from '../viewport/viewport';
  import type { GestureResult } from './gestures';

  const { visible, dotted, results }: { visible: VisibleArea; dotted: boolean; results: GestureResult[] } = $props();
  const { scale, box } = $derived(visible);
  const dots = $props.id();

  const DOTS_FROM_SCALE = 10;

  const path = (points: Point[]) =>
    points.length ? `M${points.map(({ x, y }) => `${x * scale} ${y * scale}`).join('L')}` : '';
  const areas = $derived(results.flatMap(({ areas = [] }) => areas).filter(({ length }) => length));
  const lines = $derived(results.map(({ line = [] }) => path(line)).join(''));
</script>

<svg width="1" height="1">
  {#if dotted && scale >= DOTS_FROM_SCALE}
    {const [wide, high] = $derived([(box.right - box.left) * scale, (box.bottom - box.top) * scale])}
    <pattern id={dots} x={-scale / 2} y={-scale / 2} width={scale} height={scale} patternUnits="userSpaceOnUse">
      <circle cx={scale / 2} cy={scale / 2} r="1.2" />
    </pattern>
    <rect x={box.left * scale} y={box.top * scale} width={wide} height={high} fill="url(#{dots})" />
  {/if}
  <path class="area" d={areas.map((area) => `${path(area)}Z`).join('')} />
  <path class="halo" d={lines} />
  <path class="line" d={lines} />
</svg>

<style>
  svg {
    position: absolute;
    z-index: 203;
    overflow: visible;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  circle {
    fill: var(--line-strong);
  }

  .area {
    fill: var(--accent);
    fill-opacity: 0.22;
    stroke: var(--accent);
    stroke-width: 1.5;
  }

  .halo,
  .line {
    fill: none;
    stroke: var(--accent);
    stroke-width: 5;
  }

  .halo {
    stroke: var(--raised);
    stroke-width: 9;
  }
</style>
