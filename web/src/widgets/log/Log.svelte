<!-- @component The log, newest first. -->
<script lang="ts">
  import { asFailure } from '../../api/routes';
  import { useViewer } from '../../api/viewer.svelte';
  import LogLines from './LogLines.svelte';

  /** With `onamend`, each line has a button to amend it. */
  const { onamend }: { onamend?: (entry: number) => void } = $props();
  const viewer = useViewer();
  const { view } = viewer;

  async function fetchOlder(): Promise<void> {
    try {
      view.addLogPage(await viewer.ask('log', { page: view.olderPage }));
    } catch (error) {
      viewer.toastError(asFailure(error).message);
    }
  }
</script>

<LogLines label="Log" lines={view.lines} {onamend} />
{#if view.olderPage >= 0}<button class="quiet" onclick={fetchOlder}>Show older</button>{/if}
