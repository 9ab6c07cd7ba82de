<!-- @component The campaign's maps, and the ways to start another. -->
<script lang="ts">
  import Brush from '~icons/lucide/brush';
  import Eye from '~icons/lucide/eye';

  import { useViewer } from '../../api/viewer.svelte';
  import { kindOf } from '../../map/kinds';
  import LivePanel from '../../widgets/panels/LivePanel.svelte';
  import NewMap from '../editor/NewMap.svelte';
  import { type Drawer, useWorkspace } from '../workspace.svelte';
  import MakeRegionButton from './generating/MakeRegionButton.svelte';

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
    <li class="aside">None yet. Have one made, import a file, or draw your own.</li>
  {/each}
</ul>
<div class="ways">
  <section class="stack">
    <h3>Have it made</h3>
    <MakeRegionButton />
    <LivePanel slot="stocking" />
  </section>
  <section class="stack">
    <h3>Draw a new map</h3>
    <NewMap />
  </section>
</div>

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

  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 22rem));
    align-items: start;
    gap: 1.5rem 2rem;
  }

  section {
    gap: 0.5rem;
  }
</style>
