<!-- @component The map in words: the ways to go from here, then the known places further off. -->
<script lang="ts">
  import type { MapInfo } from '../api/types';
  import { useViewer } from '../api/viewer.svelte';
  import { type Destination, exitsOn } from './exits';

  const { map, onpick }: { map: MapInfo; onpick: (label: string) => void } = $props();
  const viewer = useViewer();
  const { exits, further, furtherTitle } = $derived(exitsOn(map, viewer.view));
</script>

{#snippet list(name: string, places: Destination[])}
  <ul aria-label={name}>
    {#each places as { label, title, about }, index (index)}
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
  <h2 class="eyebrow">{furtherTitle}</h2>
  {@render list(furtherTitle, further)}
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
