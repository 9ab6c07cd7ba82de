<!-- @component The map in words: the neighbouring places, then the known ones further off. -->
<script lang="ts">
  import type { MapInfo } from '../api/types';
  import { useViewer } from '../api/viewer.svelte';
  import { neighbours } from '../map/grid';

  const { map, onpick }: { map: MapInfo; onpick: (label: string) => void } = $props();
  const viewer = useViewer();
  const { view } = viewer;

  const here = $derived(view.now?.group?.place);
  const exits = $derived(here ? neighbours(map.grid, here) : []);
  const further = $derived(
    view.markers.filter(({ label }) => label !== here && !exits.some((exit) => exit.label === label)),
  );

  const terrainAt = (label: string) => view.hexAt(label)?.terrain ?? 'unknown';
  const namesAt = (label: string) => view.markers.filter((marker) => marker.label === label).map(({ name }) => name);
</script>

{#snippet way(label: string, title: string, about: string)}
  <li>
    <button aria-pressed={viewer.selected === label} onclick={() => onpick(label)}>
      <b>{title}</b> <span>{about}</span> <span class="soft small">{label}</span>
    </button>
  </li>
{/snippet}

<ul aria-label="Exits">
  {#each exits as { label, direction } (label)}
    {@render way(label, direction, [terrainAt(label), ...namesAt(label)].join(', '))}
  {/each}
</ul>
{#if further.length}
  <h2 class="eyebrow">Further off</h2>
  <ul aria-label="Further off">
    {#each further as { id, label, name } (id)}{@render way(label, name, terrainAt(label))}{/each}
  </ul>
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
