<!-- @component A line of the log that a search found, among those around it. -->
<script lang="ts">
  import { fetchLive } from '../../api/fetched.svelte';
  import type { ToLine } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Warning from '../../widgets/controls/Warning.svelte';
  import LogLines from '../../widgets/log/LogLines.svelte';
  import { useWorkspace } from '../workspace.svelte';

  const { to }: { to: ToLine } = $props();
  const viewer = useViewer();
  const workspace = useWorkspace();

  let page = $derived(to.page);
  const fetched = fetchLive(viewer, 'log', () => ({ page }));
  const lines = $derived([...(fetched.value?.lines ?? [])].reverse());
  const isNewest = $derived(!lines.length || lines[0]?.entry === viewer.view.lines[0]?.entry);
</script>

{#if fetched.problem}<Warning text={fetched.problem} />{/if}
{#if fetched.value}
  <div class="stack small">
    {#if !isNewest}<button class="quiet" onclick={() => page++}>Later lines</button>{/if}
    <LogLines
      label="Around that line"
      {lines}
      sought={to.entry}
      onamend={(entry) => workspace.open({ kind: 'amend', entry })}
    />
    {#if page > 0}<button class="quiet" onclick={() => page--}>Earlier lines</button>{/if}
  </div>
{/if}
