<!-- @component The outlines of the selected place and the keyboard's cursor. -->
<script lang="ts">
  import type { Board } from '../board';

  interface Props {
    board: Board;
    scale: number;
    selected: string | null;
    cursor: string | null;
  }

  let { board, scale, selected, cursor }: Props = $props();

  function shape(label: string): string {
    const corners = board.outline(label).map(({ x, y }) => `${x * scale} ${y * scale}`);
    return corners.length ? `M${corners.join('L')}Z` : '';
  }
</script>

<svg width="1" height="1">
  {#if selected}
    <path class="halo" d={shape(selected)} />
    <path class="selected" d={shape(selected)} />
  {/if}
  {#if cursor}
    <path class="halo" d={shape(cursor)} />
    <path class="cursor" d={shape(cursor)} />
  {/if}
</svg>

<style>
  svg {
    position: absolute;
    overflow: visible;
    fill: none;
    stroke-linejoin: round;
  }

  .halo {
    stroke: var(--raised);
    stroke-width: 8;
    stroke-opacity: 0.9;
  }

  .selected {
    fill: #ffd876;
    fill-opacity: 0.2;
    stroke: var(--ink);
    stroke-width: 3;
  }

  .cursor {
    stroke: var(--accent);
    stroke-width: 3.5;
    stroke-dasharray: 8 5;
  }
</style>
