<!-- @component The map in words: the ways to go from here, then the known places further off. -->
<script lang="ts">
  import type { MapInfo } from '../api/types';
  import { useViewer } from '../api/viewer.svelte';
  import { type Way, waysOn } from './ways';

  const { map, onpick }: { map: MapInfo; onpick: (label: string) => void } = $props();
  const viewer = useViewer();
  const { exits, further } = $derived(waysOn(map, viewer.view));
  const rest = $derived(map.kind === 'square' ? 'Doors and things' : 'Further off');
</script>

{#snippet list(name: string, ways: Way[])}
  <ul aria-label={name}>
    {#each ways as { label, title, about }, index (index)}
      <li>
        <button aria-pressed={viewer.selected === label} onclick={() => onpick(label)}>
          <b>{title}</b> <span>{about}</span>
          {#if label !== title}<span class="soft small">{label}</span>{/if}
        </button>
      </li>
    {/each}
  </ul>
{/snippet}

{@render list('Exits', exits)}
{#if further.length}
  <h2 class="eyebrow">{rest}</h2>
  {@render list(rest, further)}
{/if}

<style>
  ul,
  h2 {
    display: grid;
    gap: 0.3rem;
    padding: 0.3rem 10px;
  }

  button {
    width: 100%;
    text-align: left;
  }

  b {
    min-width: 5.5rem;
  }

  b::first-letter {
    text-transform: uppercase;
  }

  b + span {
    flex: 1;
  }
</style>
