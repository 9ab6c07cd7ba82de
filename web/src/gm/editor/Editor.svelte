<!-- @component The drawer that edits the map: its tools, and the way to start another map. -->
<script lang="ts">
  import NewMap from './NewMap.svelte';
  import ToolPalette from './ToolPalette.svelte';
</script>

<ToolPalette purpose="editor" />
<details>
  <summary>Draw a new map</summary>
  <NewMap />
</details>

<style>
  details {
    border-top: 1px solid var(--line);
  }
</style>
