<!-- @component The choice between a new map and a newer copy of one, with what the newer copy would change. -->
<script lang="ts">
  import type { MapUpdate, Option } from '../../../api/types';

  interface Props {
    maps: Option[];
    update: MapUpdate | null;
    /** Gets a map's id, or '' for a new map. */
    onchoose: (map: string) => void;
  }

  const { maps, update, onchoose }: Props = $props();
</script>

<label class="spread">
  Bring it in as
  <select value={update?.map ?? ''} onchange={(event) => onchoose(event.currentTarget.value)}>
    <option value="">a new map</option>
    {#each maps as { value, label } (value)}<option {value}>a newer copy of {label}</option>{/each}
  </select>
</label>
{#if update}
  <h3 class="eyebrow">What changes</h3>
  <ul aria-label="What changes">
    {#each update.differences as text (text)}
      {const colon = $derived(text.indexOf(':') + 1)}
      <li><b>{text.slice(0, colon)}</b>{text.slice(colon)}</li>
    {:else}
      <li>Nothing. The map already has all that this file says.</li>
    {/each}
  </ul>
  <p class="soft small">
    Discoveries, notes, entrances, what has happened in play and your other edits all stay. Players learn of a change
    when they see it.
  </p>
{/if}

<style>
  select {
    flex: 1;
    min-width: 0;
    max-width: none;
  }

  li {
    padding: 0.3rem 0;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
</style>
