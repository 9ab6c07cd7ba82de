<!-- @component The places touched in an evening. Each leads to its place, where it can be restocked. -->
<script lang="ts">
  import type { TouchedPlace } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import { useWorkspace } from '../workspace.svelte';

  const { places }: { places: TouchedPlace[] } = $props();
  const viewer = useViewer();
  const workspace = useWorkspace();
  const maps = $derived(new Map(places.map(({ map, map_name }) => [map, map_name])));

  function visit({ map, label }: TouchedPlace): void {
    workspace.drawer = null;
    viewer.goTo({ map, label });
  }
</script>

<section class="stack" aria-label="To restock">
  <h3 class="ruled">To restock</h3>
  {#each maps as [id, name] (id)}
    {const here = $derived(places.filter(({ map }) => map === id))}
    {const passed = $derived(here.filter(({ notes }) => !notes.length))}
    <h4 class="eyebrow">{name}</h4>
    {#each here.filter(({ notes }) => notes.length) as place (place.label)}
      <button class="noted" onclick={() => visit(place)}>
        <b>{place.label}</b>
        <span class="small">
          {#each place.notes as note, index (index)}<span>{note}</span>{/each}
        </span>
      </button>
    {/each}
    {#if passed.length}
      <div class="row small" role="group" aria-label="Passed through">
        <span class="soft">Passed through</span>
        {#each passed as place (place.label)}<button onclick={() => visit(place)}>{place.label}</button>{/each}
      </div>
    {/if}
  {:else}
    <p class="aside">No place has been touched yet.</p>
  {/each}
</section>

<style>
  section {
    --gap: 0.35rem;
  }

  .noted {
    display: grid;
    grid-template-columns: minmax(2.6rem, max-content) minmax(50%, 1fr);
    align-items: baseline;
    gap: 0.6rem;
    padding: 0.4rem 0.6rem;
    font-weight: 400;
    text-align: left;
  }

  .noted span {
    display: block;
  }
</style>
