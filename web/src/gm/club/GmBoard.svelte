<!-- @component The board on the GM's page, which turns to Run once a group is formed. -->
<script lang="ts">
  import Board from '../../club/Board.svelte';
  import LivePanel from '../../widgets/panels/LivePanel.svelte';
  import { useWorkspace } from '../workspace.svelte';

  const workspace = useWorkspace();
</script>

<div class="home"><LivePanel slot="club" /></div>
<Board onformed={() => workspace.open(null)} />

<style>
  .home {
    max-width: 30rem;
  }
</style>
