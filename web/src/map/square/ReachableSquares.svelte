<!-- @component The squares that can be reached: each framed, and one of each cost labelled when there is room. -->
<script lang="ts">
  import type { VisibleArea } from '../viewport/viewport';
  import { cornerOf } from './grid';

  const COSTS_FROM_SCALE = 36;
  const FRAME = 'h.6q.1 0 .1.1v.6q0 .1-.1.1h-.6q-.1 0-.1-.1v-.6q0-.1.1-.1z';

  let { visible, reach }: { visible: VisibleArea; reach: Record<string, string> } = $props();

  const scale = $derived(visible.scale);
  const squares = $derived(
    Object.entries(reach).flatMap(([label, cost]) => {
      const corner = cornerOf(label);
      return corner ? [{ label, cost, ...corner }] : [];
    }),
  );
  const frames = $derived(squares.map(({ x, y }) => `M${x + 0.2} ${y + 0.1}${FRAME}`).join(''));
  /** The labelled squares keep to the middle row where they can, so that they read as a ruler. */
  const ruler = $derived.by(() => {
    const middle = squares.reduce((sum, { y }) => sum + y, 0) / squares.length;
    const inOrder = [...squares].sort((a, b) => Math.abs(a.y - middle) - Math.abs(b.y - middle) || b.x - a.x);
    return inOrder.filter((square) => square === inOrder.find(({ cost }) => cost === square.cost));
  });
  const priced = $derived(scale < COSTS_FROM_SCALE ? [] : ruler);
</script>

{#if squares.length}
  <svg class="reach" width="1" height="1" font-size={Math.min(16, scale * 0.25)}>
    <path d={frames} transform="scale({scale})" stroke-width={1.2 / scale} />
    {#each priced as { label, cost, x, y } (label)}
      <text x={(x + 0.5) * scale} y={(y + 0.8) * scale}>{cost}</text>
    {/each}
  </svg>
{/if}

<style>
  svg {
    position: absolute;
    overflow: visible;
  }

  path {
    fill: var(--raised);
    fill-opacity: 0.14;
    stroke: var(--good);
    stroke-opacity: 0.55;
  }

  text {
    fill: var(--ink);
    stroke: var(--paper);
    stroke-width: 2.5;
    stroke-opacity: 0.7;
    stroke-linejoin: round;
    font-family: var(--font-text);
    font-weight: 600;
    opacity: 0.72;
    paint-order: stroke;
    text-anchor: middle;
  }
</style>
