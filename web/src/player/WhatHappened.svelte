<!-- @component What has just happened, for the head of the Now tab. -->
<script lang="ts">
  import { useViewer } from '../api/viewer.svelte';
  import LatestLine from '../widgets/log/LatestLine.svelte';

  const { view } = useViewer();
</script>

{#if view.latest}<div><LatestLine line={view.latest} /></div>{/if}

<style>
  div {
    padding-left: 0.75rem;
    border-left: 3px solid var(--accent);
    font-size: 1.05rem;
  }
</style>
