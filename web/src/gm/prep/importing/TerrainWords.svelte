<!-- @component The words of a map's source, and the terrain that each is taken for. Unknown words come first. -->
<script lang="ts">
  import type { TerrainWord } from '../../../api/types';

  interface Props {
    found: TerrainWord[];
    terrains: string[];
    chosen: Record<string, string>;
    onchoose: (word: string, terrain: string) => void;
  }

  const { found, terrains, chosen, onchoose }: Props = $props();
  const sorted = $derived([...found].sort((a, b) => Number(a.known) - Number(b.known) || b.hexes - a.hexes));
</script>

<table>
  <thead class="eyebrow">
    <tr><th>Word</th><th class="count">Hexes</th><th>Taken for</th></tr>
  </thead>
  <tbody>
    {#each sorted as { word, terrain, hexes, known } (word)}
      <tr>
        <td>
          {word}
          {#if !known}<span class="badge loud">unknown</span>{/if}
        </td>
        <td class="count soft">{hexes}</td>
        <td>
          <select
            aria-label="Terrain for {word}"
            value={Object.hasOwn(chosen, word) ? chosen[word] : terrain}
            onchange={(event) => onchoose(word, event.currentTarget.value)}
          >
            <option value="">not terrain</option>
            {#each terrains as name (name)}<option>{name}</option>{/each}
          </select>
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    border-collapse: collapse;
  }

  th,
  td {
    padding: 0.15rem 0;
    font-weight: inherit;
    text-align: left;
  }

  td:first-child {
    width: 100%;
    overflow-wrap: anywhere;
  }

  .count {
    padding-inline: 0.7rem;
    text-align: right;
  }

  select {
    width: 8.5rem;
    max-width: none;
  }
</style>
