<!-- @component The squares that can be reached: one outlined area, with each square's cost when there is room. -->
<script lang="ts">
  import { grown, holds } from '../plane';
  import type { Sight } from '../viewport';
  import { cornerOf, labelAt } from './squares';

  const COSTS_FROM_SCALE = 36;

  let { sight, reach }: { sight: Sight; reach: Record<string, string> } = $props();

  const scale = $derived(sight.scale);
  const squares = $derived(
    Object.entries(reach).flatMap(([label, cost]) => {
      const corner = cornerOf(label);
      return corner ? [{ label, cost, ...corner }] : [];
    }),
  );
  const area = $derived(squares.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join(''));
  const rim = $derived(
    squares
      .flatMap(({ x, y }) => [
        beyond(x, y - 1) ? `M${x} ${y}h1` : '',
        beyond(x, y + 1) ? `M${x} ${y + 1}h1` : '',
        beyond(x - 1, y) ? `M${x} ${y}v1` : '',
        beyond(x + 1, y) ? `M${x + 1} ${y}v1` : '',
      ])
      .join(''),
  );
  const priced = $derived(scale < COSTS_FROM_SCALE ? [] : squares.filter((at) => holds(grown(sight.box, 4), at)));

  function beyond(x: number, y: number): boolean {
    return !(labelAt({ x, y }) in reach);
  }
</script>

{#if squares.length}
  <svg class="reach" width="1" height="1" font-size={Math.min(16, scale * 0.25)}>
    <g transform="scale({scale})">
      <path class="area" d={area} />
      <path class="rim" d={rim} stroke-width={2 / scale} />
    </g>
    {#each priced as { label, cost, x, y } (label)}
      <text x={(x + 0.5) * scale} y={(y + 0.84) * scale}>{cost}</text>
    {/each}
  </svg>
{/if}

<style>
  svg {
    position: absolute;
    overflow: visible;
  }

  .area {
    fill: #3fae9c;
    fill-opacity: 0.1;
  }

  .rim {
    stroke: #2f9c8b;
    stroke-linecap: round;
  }

  text {
    fill: var(--ink);
    stroke: var(--paper);
    stroke-width: 2.5;
    stroke-opacity: 0.7;
    stroke-linejoin: round;
    font-family: var(--font-text);
    font-weight: 600;
    opacity: 0.8;
    paint-order: stroke;
    text-anchor: middle;
  }
</style>
