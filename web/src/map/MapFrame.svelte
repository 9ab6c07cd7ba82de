<!-- @component A frame that pans and zooms one map. `board`, `Overlay` and `mode` are read once. -->
<script lang="ts" generics="B extends Board">
  import 'leaflet/dist/leaflet.css';

  import { type Component, onMount, untrack } from 'svelte';
  import { on } from 'svelte/events';

  import type { Board } from './board';
  import { BoardLayer } from './canvas/boardLayer';
  import { DAY, followTheme } from './canvas/palette';
  import Drawing from './drawing/Drawing.svelte';
  import Highlights from './overlays/Highlights.svelte';
  import Pings from './overlays/Pings.svelte';
  import Route from './overlays/Route.svelte';
  import { contains } from './plane';
  import type { MapProps, OverlayProps } from './props';
  import { Framing } from './viewport/framing';
  import { ARROWS, ZOOMS } from './viewport/keys';
  import { Viewport, type VisibleArea } from './viewport/viewport';
  import ZoomButtons from './viewport/ZoomButtons.svelte';

  interface Props extends MapProps {
    name: string;
    board: B;
    Overlay: Component<OverlayProps<B>>;
  }

  let {
    name,
    chunks,
    markers,
    tokens,
    figures = [],
    sight,
    reach = {},
    shaded,
    roamers = [],
    territories = [],
    selected = null,
    route = [],
    followers = [],
    nights = [],
    pings = [],
    pulled,
    numbered = false,
    ...given
  }: Props = $props();

  const { board, Overlay, mode } = untrack(() => given);
  const interactive = mode !== 'screen';

  let frame: HTMLElement;
  let overlay: HTMLElement;
  let viewport = $state.raw<Viewport>();
  let shown = $state.raw<VisibleArea>();
  let palette = $state.raw(DAY);
  let cursor = $state<string | null>(null);
  let spoken = $state('');
  let framing: Framing | undefined;

  const pen = $derived(interactive ? given.pen : null);
  /** The place that the viewport keeps in view: that of the active token or figure. */
  const anchor = $derived(([...tokens, ...figures].find((token) => token.active) ?? figures[0])?.label);
  const onmove = $derived(pen ? undefined : given.onmove);
  const moving = $derived(onmove ? ' Shift and an arrow key moves a zone.' : '');
  const entering = $derived(pen ? 'Enter starts and ends a stroke, Shift and an arrow key aims' : 'Enter picks');
  const style = $derived({ palette, fog: mode === 'gm', regions: !!pen && !pen.plain, numbered });
  const tiles = untrack(() => new BoardLayer(board, style));

  onMount(() => {
    const view = new Viewport(frame, interactive, board.readableScale);
    framing = new Framing(view, board, mode, () => ({ anchor, hasFigures: figures.length > 0 }));
    view.attachOverlay(overlay, (seen) => (shown = seen));
    if (interactive) listen(view);
    const sizes = new ResizeObserver(() => resize(view));
    sizes.observe(frame);
    viewport = view;
    // A canvas does not fetch a face, nor draw again when one arrives.
    const repaint = () => tiles.repaint();
    document.fonts.addEventListener('loadingdone', repaint);
    return () => {
      document.fonts.removeEventListener('loadingdone', repaint);
      sizes.disconnect();
      view.close();
    };
  });

  onMount(() => followTheme((colours) => (palette = colours)));

  $effect(() => tiles.restyle(style));

  $effect(() => {
    const changed = board.update(chunks, markers, sight);
    void anchor; // The view follows the group, whether or not the board has changed.
    untrack(() => {
      tiles.repaint(changed);
      framing?.afterBoardChange();
    });
  });

  $effect(() => {
    const label = viewport && pulled?.label;
    if (label) untrack(() => focus(label));
  });

  function listen(view: Viewport): void {
    frame.tabIndex = 0;
    frame.addEventListener('keydown', (event) => press(view, event));
    // An older Chromium blurs the frame as it is removed, when only a listener added by Svelte may change state.
    on(frame, 'blur', () => (cursor = null));
    for (const gesture of ['pointerdown', 'wheel', 'keydown']) {
      frame.addEventListener(gesture, noteUserMove, { passive: true });
    }
    view.leaflet.on('click', ({ originalEvent }) => {
      cursor = null;
      if (!pen) given.onpick?.(board.pickAt(view.pointAt(originalEvent)));
    });
  }

  function resize(view: Viewport): void {
    if (!frame.clientWidth || !frame.clientHeight) return;
    const point = anchor && !selected && !pulled && board.centre(anchor);
    const wasInView = point && shown && contains(shown.box, point);
    view.leaflet.invalidateSize({ animate: false });
    framing?.afterResize(Boolean(wasInView));
    tiles.addTo(view.leaflet).sharpen();
  }

  function noteUserMove(): void {
    if (framing) framing.userMoved = true;
  }

  const current = (view: Viewport) => cursor ?? selected ?? anchor ?? board.labelAt(view.middle);

  function press(view: Viewport, event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    const zoom = ZOOMS[event.key];
    const here = current(view);
    if (arrow) pointAt(view, board.step(here, ...arrow));
    else if (zoom) view.zoom(zoom);
    else if (event.key === 'Enter' || event.key === ' ') given.onpick?.(here);
    else return;
    event.preventDefault();
  }

  function pointAt(view: Viewport, label: string): void {
    const point = board.centre(label);
    if (!point) return;
    cursor = label;
    view.reveal(point);
    const names = [...tokens, ...figures, ...roamers]
      .filter((token) => token.label === label)
      .map((token) => token.name);
    const far = [reach[label], shaded?.costs[label], shaded?.ringed.includes(label) && shaded.note];
    const holders = territories.filter(({ hexes }) => hexes.includes(label)).map(({ name }) => `Held by ${name}`);
    spoken = [board.describe(label), ...holders, ...board.features(label, markers), ...names, ...far]
      .filter(Boolean)
      .join('. ');
  }

  function zoom(steps: number): void {
    noteUserMove();
    viewport?.zoom(steps);
  }

  export function focus(label: string): void {
    framing?.focus(label);
  }
</script>

<div
  bind:this={frame}
  class="frame"
  data-drawing={!!pen}
  role={interactive ? 'application' : 'img'}
  aria-label={interactive
    ? `Map of ${name}. Arrow keys move, ${entering}, plus and minus zoom.${moving}`
    : `Map of ${name}`}
>
  <div bind:this={overlay} class="overlay" data-scale={shown?.scale} aria-hidden="true">
    {#if shown}
      <Overlay
        {board}
        visible={shown}
        {viewport}
        {markers}
        {tokens}
        {figures}
        {reach}
        {shaded}
        {roamers}
        {territories}
        {selected}
        {cursor}
        {route}
        {followers}
        {onmove}
        gm={mode === 'gm'}
      >
        <Highlights {board} scale={shown.scale} {selected} {cursor} />
        <Route {board} scale={shown.scale} {route} {followers} {nights} {markers} />
      </Overlay>
      {#if pen && viewport}
        {const view = $derived(viewport)}
        {#key pen}
          <Drawing
            {pen}
            {board}
            {viewport}
            visible={shown}
            {markers}
            current={() => current(view)}
            usingKeys={!!cursor}
          />
        {/key}
      {/if}
      <Pings {board} scale={shown.scale} {pings} />
    {/if}
  </div>
</div>
{#if interactive}
  <ZoomButtons
    centre={anchor ? 'Centre on the group' : 'Show the whole map'}
    onzoom={zoom}
    oncentre={() => (anchor ? focus(anchor) : framing?.showFirstView(true))}
  />
  <p class="unseen" aria-live="polite">{spoken}</p>
{/if}

<style>
  .frame {
    width: 100%;
    height: 100%;
    z-index: 0;
    background: var(--paper);
    font: inherit;
    outline: none;
    -webkit-user-select: none;
    user-select: none;
  }

  .frame[data-drawing='true'] {
    cursor: crosshair;
    touch-action: none;
  }

  /* The edge of the sheet, which also carries the focus ring above the tiles. */
  .frame::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 500;
    box-shadow: inset 0 0 70px rgb(70 40 0 / 13%);
    pointer-events: none;
  }

  .frame:focus-visible::after {
    box-shadow: inset 0 0 0 3px var(--accent);
  }

  /* Tiles are painted before they are added, so hiding them for a frame would only flicker. */
  .frame :global(.leaflet-tile) {
    visibility: inherit;
  }

  .frame :global(canvas) {
    display: block;
    max-width: none;
  }

  .overlay {
    position: absolute;
    pointer-events: none;
  }

  .unseen {
    top: 0;
  }
</style>
