<!-- @component Rings spreading from each place that someone points at, with their name. -->
<script lang="ts">
  import type { Ping } from '../../api/types';
  import type { Board } from '../board';

  const { board, scale, pings }: { board: Board; scale: number; pings: Ping[] } = $props();
</script>

{#each pings as ping (ping)}
  {const at = $derived(board.centre(ping.label))}
  {#if at}
    <div
      class="ping"
      data-label={ping.label}
      style:left="{at.x * scale}px"
      style:top="{at.y * scale}px"
      style:font-size="{Math.max(30, scale)}px"
    >
      <i></i><i></i><i></i>{#if ping.who}<span>{ping.who}</span>{/if}
    </div>
  {/if}
{/each}

<style>
  .ping {
    position: absolute;
    z-index: 205;
  }

  i {
    position: absolute;
    inset: -0.7em;
    border: 3px solid var(--accent);
    border-radius: 50%;
    box-shadow:
      0 0 0 2px var(--raised),
      inset 0 0 0 2px var(--raised);
  }

  @media (prefers-reduced-motion: no-preference) {
    i + i {
      animation: spread 1.4s ease-out infinite;
    }

    i + i + i {
      animation-delay: -0.7s;
    }
  }

  @keyframes spread {
    to {
      opacity: 0;
      transform: scale(2.6);
    }
  }

  span {
    position: absolute;
    bottom: 2em;
    padding: 0.1em 0.7em;
    border-radius: 1em;
    background: var(--accent);
    box-shadow: var(--shadow);
    color: var(--on-accent);
    font: 600 0.42em/1.35 var(--font-display);
    white-space: nowrap;
    transform: translateX(-50%);
  }
</style>
