<!-- @component The maps as pictures, to print or to send: whole, and as the group knows them. -->
<script lang="ts">
  import { useViewer } from '../../../api/viewer.svelte';
  import MapPrint from './MapPrint.svelte';

  const { view } = useViewer();

  let picked = $state<string>();

  const maps = $derived(view.now?.behind?.maps ?? []);
  const map = $derived(maps.find(({ id }) => id === (picked ?? view.map?.id)) ?? maps[0]);
</script>

{#if map}
  {#if maps.length > 1}
    <label class="row">
      Map
      <select value={map.id} onchange={(event) => (picked = event.currentTarget.value)}>
        {#each maps as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
  {/if}
  {#key map.id}
    <div class="prints">
      <MapPrint {map} players={false} title="GM’s map" about="Everything, with what is hidden or secret in violet." />
      <MapPrint {map} players title="Players’ map" about="Only what the group knows. It is safe to hand over." />
    </div>
  {/key}
{:else}
  <p class="aside">Once there is a map, you can save it here as a picture.</p>
{/if}

<style>
  .prints {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: 1.25rem 2rem;
  }
</style>
