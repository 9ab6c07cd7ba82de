<!-- @component A picture that pans and zooms, with the grid that is being fitted laid over it. -->
<script lang="ts">
  import 'leaflet/dist/leaflet.css';

  import { onMount } from 'svelte';

  import type { Cell } from '../../../map/hex/grid';
  import { grown } from '../../../map/plane';
  import { ARROWS, ZOOMS } from '../../../map/viewport/keys';
  import { Viewport } from '../../../map/viewport/viewport';
  import ZoomButtons from '../../../map/viewport/ZoomButtons.svelte';
  import type { Fitting } from './fitting.svelte';
  import { cellsOf, lastOf, latticeOf, type Layout } from './lattice';

  interface Props {
    uri: string;
    fitting: Fitting;
    /** Labels to shade. */
    shaded: string[];
    /** What was aimed at has been placed. */
    onplaced: () => void;
  }

  const { uri, fitting, shaded, onplaced }: Props = $props();

  let frame: HTMLElement;
  let overlay: HTMLElement;
  let viewport: Viewport | undefined;
  let zoom = $state(1);

  // As text, it is the same while the pointer moves within one count, and the grid is not traced again.
  const laid = $derived(JSON.stringify(fitting.layout));
  const grid = $derived.by(() => {
    const layout = JSON.parse(laid) as Layout;
    return traced(cellsOf(layout), latticeOf(layout));
  });
  const origin = $derived(fitting.onPicture({ x: 0, y: 0 }));
  const onto = $derived(
    `scale(${zoom}) translate(${origin.x} ${origin.y}) scale(${fitting.scale.x} ${fitting.scale.y})`,
  );
  const names = $derived([fitting.first, lastOf(fitting.layout)].map(fitting.lattice.label));

  function traced(cells: Cell[], { outline } = fitting.lattice): string {
    const corners = (cell: Cell) => outline(cell).map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`);
    return cells.map((cell) => `M${corners(cell).join('L')}Z`).join('');
  }

  onMount(() => {
    const view = (viewport = new Viewport(frame, true, 1));
    view.attachOverlay(overlay, ({ scale }) => (zoom = scale));
    showAll();
    view.leaflet.on('mousemove', ({ originalEvent }) => (fitting.hover = view.pointAt(originalEvent)));
    view.leaflet.on('mouseout', () => (fitting.hover = null));
    view.leaflet.on('click', ({ originalEvent }) => {
      fitting.place(view.pointAt(originalEvent));
      onplaced();
    });
    frame.tabIndex = 0;
    frame.addEventListener('keydown', press);
    return () => view.close();
  });

  function showAll(): void {
    viewport?.fit(grown({ left: 0, top: 0, right: fitting.size.x, bottom: fitting.size.y }, 1), Infinity, false);
  }

  function press(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    const steps = ZOOMS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) fitting.nudge(...arrow, (event.shiftKey ? 10 : 1) / zoom);
    else if (steps) viewport?.zoom(steps);
    else if (event.key === 'Enter') onplaced();
    else return;
    event.preventDefault();
  }
</script>

<div
  bind:this={frame}
  class="picture-frame"
  role="application"
  aria-label="The picture. Arrow keys move the mark, further with Shift. Enter goes on to the next."
>
  <div bind:this={overlay} class="overlay" aria-hidden="true">
    <img src={uri} alt="" style:width="{fitting.size.x * zoom}px" style:height="{fitting.size.y * zoom}px" />
    <svg width="1" height="1">
      {#if fitting.isValid}
        <g transform={onto} opacity={fitting.aim === 'first' ? 0.3 : 1}>
          <path class="shaded" d={traced(shaded.map(fitting.lattice.cell).filter((cell) => cell !== null))} />
          <path class="halo" d={grid} />
          <path class="grid" d={grid} />
          {#if fitting.start}<path class="start" d={traced([fitting.start])} />{/if}
        </g>
      {/if}
      {#each fitting.marks as { x, y }, index (index)}
        <g class="mark" transform="translate({x * zoom} {y * zoom})">
          <circle r="9" /><path d="M-14 0h28M0-14v28" />
          <text y={index ? -20 : 30}>{names[index]}</text>
        </g>
      {/each}
    </svg>
  </div>
</div>
<ZoomButtons centre="Show the whole picture" onzoom={(steps) => viewport?.zoom(steps)} oncentre={showAll} />

<style>
  .picture-frame {
    height: 100%;
    z-index: 0;
    background: var(--sunk);
    font: inherit;
    cursor: crosshair;
    outline-offset: -3px;
  }

  .overlay,
  img,
  svg {
    position: absolute;
    overflow: visible;
    pointer-events: none;
  }

  /* The picture is the same in both themes, so these colours are too. */
  path,
  circle {
    fill: none;
    stroke: #c4125a;
    vector-effect: non-scaling-stroke;
  }

  .halo {
    stroke: rgb(255 255 255 / 45%);
    stroke-width: 3;
  }

  .shaded {
    fill: rgb(255 190 0 / 50%);
  }

  .start {
    fill: rgb(196 18 90 / 40%);
    stroke-width: 4;
  }

  .mark > * {
    stroke-width: 2;
  }

  circle {
    fill: rgb(255 255 255 / 65%);
  }

  .mark text {
    fill: #2c241b;
    stroke: white;
    stroke-width: 4;
    stroke-linejoin: round;
    font-weight: 600;
    paint-order: stroke;
    text-anchor: middle;
  }
</style>
