<!-- @component A button that picks a file to import. One may also be dropped anywhere on the page. -->
<script lang="ts">
  import Atlas from '~icons/game-icons/treasure-map';

  import { useWorkspace } from '../../workspace.svelte';

  const workspace = useWorkspace();

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.files?.[0]) workspace.startImport(input.files[0]);
    input.value = '';
  }
</script>

<label>
  <input class="overlay" type="file" onchange={pick} />
  <span class="stack">
    <Atlas aria-hidden="true" width="44" height="44" />
    <b>Import a file</b>
    <span class="soft small">
      Choose one, or drop it anywhere: a picture of a map, a key, a table, or a character from Foundry or Pathbuilder;
      or a map from Worldographer, Text Mapper, donjon, One Page Dungeon or Universal VTT.
    </span>
  </span>
</label>

<style>
  label {
    position: relative;
    display: block;
    width: min(100%, 22rem);
  }

  .stack {
    align-items: center;
    gap: 0.2rem;
    padding: 1.2rem 1rem;
    border: 1.5px dashed var(--line-strong);
    border-radius: var(--radius);
    background: var(--raised);
    color: var(--accent);
    text-align: center;
  }

  label:hover .stack {
    border-color: var(--accent);
  }
</style>
