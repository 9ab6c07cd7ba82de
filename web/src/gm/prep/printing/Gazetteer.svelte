<!-- @component A hex map with its key, its tables and all its dungeons, as one booklet to read or to print. -->
<script lang="ts">
  import Printer from '~icons/lucide/printer';

  import { Fetched } from '../../../api/fetched.svelte';
  import { useViewer } from '../../../api/viewer.svelte';
  import { kindOf } from '../../../map/kinds';
  import Warning from '../../../widgets/controls/Warning.svelte';
  import PrintOnly from '../keys/PrintOnly.svelte';
  import GazetteerPages from './GazetteerPages.svelte';

  const viewer = useViewer();
  let picked = $state<string>();

  const regions = $derived(viewer.view.now?.behind?.maps.filter((map) => kindOf(map).overland) ?? []);
  const id = $derived((regions.find((map) => map.id === (picked ?? viewer.view.map?.id)) ?? regions[0])?.id);

  /** It is fetched once for each region, and not at every move, since drawing all its maps is slow. */
  const booklet = new Fetched(() => {
    const of = id;
    return of ? () => fetchBooklet(of) : null;
  });

  async function fetchBooklet(of: string) {
    const region = await viewer.ask('region/print', { of });
    const drawings: Blob[] = [];
    for (const map of region.maps) drawings.push(await viewer.ask('map/print', { map: map.id, players: false }));
    return { region, drawings };
  }

  let pictures = $state.raw<string[]>([]);

  $effect(() => {
    const made = (pictures = booklet.value?.drawings.map((each) => URL.createObjectURL(each)) ?? []);
    return () => made.forEach((url) => URL.revokeObjectURL(url));
  });
</script>

{#if id}
  <div class="row">
    <button class="primary" disabled={booklet.pending || !booklet.value} onclick={() => print()}>
      <Printer aria-hidden="true" /> Print
    </button>
    {#if regions.length > 1}
      <select aria-label="Gazetteer of" value={id} onchange={(event) => (picked = event.currentTarget.value)}>
        {#each regions as map (map.id)}<option value={map.id}>{map.name}</option>{/each}
      </select>
    {/if}
    <span class="soft">It has all your secrets in it.</span>
  </div>
  {#if booklet.problem}
    <Warning text={booklet.problem} />
  {:else if booklet.pending}
    <p class="aside" role="status">Drawing the maps…</p>
  {:else if booklet.value}
    {const { region } = $derived(booklet.value)}
    <GazetteerPages {region} {pictures} />
    <PrintOnly><GazetteerPages {region} {pictures} /></PrintOnly>
  {/if}
{:else}
  <p class="aside">Once there is a hex map, you can print it here with its key, its tables and its dungeons.</p>
{/if}
