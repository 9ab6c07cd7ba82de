<!-- @component The campaign's maps, and the ways to start another. -->
<script lang="ts">
  import Brush from '~icons/lucide/brush';
  import Eye from '~icons/lucide/eye';

  import { useViewer } from '../../api/viewer.svelte';
  import { kindOf } from '../../map/kinds';
  import NewMap from '../editor/NewMap.svelte';
  import { type Drawer, useWorkspace } from '../workspace.svelte';

  const viewer = useViewer();
  const workspace = useWorkspace();
  const behind = $derived(viewer.view.now?.behind);

  function open(map: string, drawer: Drawer | null): void {
    viewer.switchTo({ group: viewer.view.now?.group?.id, map });
    workspace.drawer = drawer;
    workspace.tab = 'Run';
  }
</script>

<ul aria-label="Maps">
  {#each behind?.maps ?? [] as map (map.id)}
    {const { id, name } = $derived(map)}
    <li class="row">
      <h3>{name}</h3>
      <span class="soft small">{kindOf(map).title}</span>
      {#each behind?.groups.filter((group) => group.map === id) ?? [] as group (group.id)}
        <span class="badge">{group.name}</span>
      {/each}
      <button aria-label="Look at {name}" onclick={() => open(id, null)}><Eye aria-hidden="true" />Look</button>
      <button aria-label="Edit {name}" onclick={() => open(id, { kind: 'editor' })}>
        <Brush aria-hidden="true" />Edit
      </button>
    </li>
  {:else}
    <li class="aside">None yet. Import a file, or draw your own.</li>
  {/each}
</ul>
<section class="stack">
  <h3>Draw a new map</h3>
  <NewMap />
</section>

<style>
  ul {
    max-width: 46rem;
  }

  li {
    padding: 0.5rem 0;
    border-top: 1px solid var(--line);
  }

  button:first-of-type {
    margin-left: auto;
  }

  section {
    gap: 0.5rem;
    max-width: 22rem;
  }
</style>
