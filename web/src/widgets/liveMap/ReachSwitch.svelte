<!-- @component The button that shades how far the group can go, and the legend of that shading. -->
<script lang="ts">
  import Radar from '~icons/lucide/radar';

  import type { Reach } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';

  const { reach, problem }: { reach?: Reach | null; problem: string } = $props();
  const viewer = useViewer();
</script>

<div class="corner">
  <button aria-pressed={viewer.showsReach} onclick={() => (viewer.showsReach = !viewer.showsReach)}>
    <Radar aria-hidden="true" />Reach
  </button>
  {#if problem}
    <p class="legend small" role="alert">{problem}</p>
  {:else if reach}
    <ul class="legend small" aria-label="Reach">
      {#each reach.bands as band, index (band)}
        <li>
          <span class="band" style:--depth={reach.bands.length - index} aria-hidden="true">{index + 1}</span>{band}
        </li>
      {/each}
      {#if reach.note}
        <li class="note">
          {#if reach.ringed.length}<span class="ring"></span>{/if}{reach.note}
        </li>
      {/if}
    </ul>
  {/if}
</div>

<style>
  .corner {
    position: absolute;
    inset: auto 8px 8px;
    display: flex;
    align-items: end;
    gap: 6px;
    pointer-events: none;
  }

  button {
    flex: none;
    box-shadow: var(--shadow);
    pointer-events: auto;
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    gap: 0 0.55rem;
    max-width: 15.5rem;
    min-height: var(--tap);
    padding: 0.2rem 0.5rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--sheet);
    box-shadow: var(--shadow);
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.25rem;
  }

  .note {
    width: 100%;
  }

  .band {
    width: 1.1rem;
    border: 1px solid var(--reach);
    border-radius: 3px;
    background: rgb(var(--reach-channels) / calc(var(--depth) * 0.11));
    font-weight: 600;
    line-height: 1.1;
    text-align: center;
  }

  .ring {
    flex: none;
    width: 1.1rem;
    border-top: 3px dashed var(--good);
  }
</style>
