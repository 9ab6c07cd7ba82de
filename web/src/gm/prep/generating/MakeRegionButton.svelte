<!-- @component The button that opens the making of a region. -->
<script lang="ts">
  import Dices from '~icons/lucide/dices';

  import { useWorkspace } from '../../workspace.svelte';

  const workspace = useWorkspace();
</script>

<button class="primary" onclick={() => workspace.startRegion()}><Dices aria-hidden="true" /> Make me a region</button>
