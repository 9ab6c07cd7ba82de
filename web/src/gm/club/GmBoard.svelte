<!-- @component The board on the GM's page, which turns to Run once a group is formed. -->
<script lang="ts">
  import Board from '../../club/Board.svelte';
  import { useWorkspace } from '../workspace.svelte';

  const workspace = useWorkspace();
</script>

<Board onformed={() => workspace.open(null)} />
