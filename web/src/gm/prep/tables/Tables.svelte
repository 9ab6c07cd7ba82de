<!-- @component The head of Prep's Tables section: import, export and search. The tables themselves are cards below. -->
<script lang="ts">
  import Paste from '~icons/lucide/clipboard-paste';
  import Download from '~icons/lucide/download';

  import { saveAs } from '../../../api/download';
  import { Task } from '../../../api/task.svelte';
  import { useViewer } from '../../../api/viewer.svelte';
  import Warning from '../../../widgets/controls/Warning.svelte';
  import { useWorkspace } from '../../workspace.svelte';
  import TableImport from './TableImport.svelte';

  const viewer = useViewer();
  const workspace = useWorkspace();
  const saving = new Task();
  let importing = $state(false);

  async function save(): Promise<void> {
    saveAs(`${viewer.view.now?.campaign} tables.csv`, await viewer.ask('tables/csv', {}));
  }
</script>

{#if importing}
  <TableImport onclose={() => (importing = false)} />
{:else}
  <div class="row">
    <button class="primary" onclick={() => (importing = true)}>
      <Paste aria-hidden="true" /> Paste or import a table
    </button>
    <button onclick={() => saving.run(save)}><Download aria-hidden="true" /> Save all as CSV</button>
    <input type="search" aria-label="Find a table" placeholder="Find a table" bind:value={workspace.tableSearch} />
  </div>
  {#if saving.problem}<Warning urgent text={saving.problem} />{/if}
{/if}
