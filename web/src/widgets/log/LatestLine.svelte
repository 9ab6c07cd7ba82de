<!-- @component The newest line of the log, without its sum. -->
<script lang="ts">
  import type { LogLine } from '../../api/types';
  import NoteView from '../notes/NoteView.svelte';

  const { line }: { line: LogLine } = $props();
</script>

<div aria-live="polite">
  {#each line.said as { text, blocks }, index (index)}
    {#if blocks.length}<NoteView note={{ blocks, links: {} }} runOn />{:else}{text}{/if}
    <!-- eslint-disable-next-line svelte/no-useless-mustaches -- Svelte would trim a bare space. -->
    {' '}
  {/each}
</div>
