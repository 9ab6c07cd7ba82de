<!-- @component A button that opens or shuts one of the drawers beside the GM's map. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import { type Drawer, useWorkspace } from './workspace.svelte';

  const { drawer, quiet = false, children }: { drawer: Drawer; quiet?: boolean; children: Snippet } = $props();
  const workspace = useWorkspace();

  // The second click of a double one would shut what the first had opened.
  function press({ detail }: MouseEvent): void {
    if (detail < 2 || !workspace.shows(drawer)) workspace.toggle(drawer);
  }
</script>

<button class={{ quiet }} aria-expanded={workspace.shows(drawer)} onclick={press}>{@render children()}</button>
