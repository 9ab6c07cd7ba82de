<!-- @component A map's key: to read, to add to by pasting or importing, and to print or save. -->
<script lang="ts">
  import Paste from '~icons/lucide/clipboard-paste';
  import Download from '~icons/lucide/download';
  import Printer from '~icons/lucide/printer';

  import { saveAs } from '../../../api/download';
  import { fetchLive } from '../../../api/fetched.svelte';
  import { Task } from '../../../api/task.svelte';
  import { useViewer } from '../../../api/viewer.svelte';
  import Warning from '../../../widgets/controls/Warning.svelte';
  import KeyEntries from './KeyEntries.svelte';
  import KeyImport from './KeyImport.svelte';
  import { FOUND } from './labels';
  import PrintOnly from './PrintOnly.svelte';

  const viewer = useViewer();
  const saving = new Task();

  let importing = $state(false);
  let chosen = $state<string>();

  const maps = $derived(viewer.view.now?.behind?.maps ?? []);
  const map = $derived(maps.find(({ id }) => id === (chosen ?? viewer.view.map?.id)) ?? maps.at(-1));
  const key = fetchLive(viewer, 'key', () => (map ? { of: map.id } : null));
  const entries = $derived(key.value ?? []);

  async function save(): Promise<void> {
    if (map) saveAs(`${map.name} key.csv`, await viewer.ask('key/csv', { of: map.id }));
  }

  /** The menu is a command, so it goes back to its prompt. */
  async function changeAll(menu: HTMLSelectElement): Promise<void> {
    const args = { map: map?.id, visibility: menu.value };
    menu.value = '';
    const refusal = await viewer.act({ action: 'key-visibility', args });
    if (refusal) viewer.toastError(refusal.reason);
  }
</script>

{#if !map}
  <p class="aside">A key says what is in each hex, room or zone of a map. Import the map first.</p>
{:else if importing}
  <KeyImport
    onclose={(keyed) => {
      importing = false;
      chosen = keyed ?? chosen;
    }}
  />
{:else}
  <div class="row">
    <button class="primary" onclick={() => (importing = true)}>
      <Paste aria-hidden="true" /> Paste or import a key
    </button>
    {#if maps.length > 1}
      <select aria-label="Key of" value={map.id} onchange={(event) => (chosen = event.currentTarget.value)}>
        {#each maps as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    {/if}
    {#if entries.length}
      <button onclick={() => print()}><Printer aria-hidden="true" /> Print</button>
      <button onclick={() => saving.run(save)}><Download aria-hidden="true" /> Save as CSV</button>
      <select aria-label="How all entries are found" onchange={(event) => changeAll(event.currentTarget)}>
        <option value="" hidden selected>Have all entries found…</option>
        {#each Object.entries(FOUND) as [value, label] (value)}<option {value}>{label}</option>{/each}
      </select>
    {/if}
  </div>
  {#if key.problem || saving.problem}<Warning urgent text={key.problem || saving.problem} />{/if}
  {#if entries.length}
    <KeyEntries {entries} />
    <PrintOnly>
      <h1>{map.name}: the GM’s key</h1>
      <KeyEntries {entries} />
    </PrintOnly>
  {:else if key.value}
    <p class="aside">Nothing is keyed on {map.name} yet. What you bring in is yours alone until you reveal it.</p>
  {/if}
{/if}

<style>
  h1 {
    margin-bottom: 1rem;
    font-size: 1.9rem;
  }
</style>
