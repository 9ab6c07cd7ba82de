<!-- @component Ctrl or Command with Z undoes, and with Shift too redoes, except where text is being typed. -->
<script lang="ts">
  import { useViewer } from '../../api/viewer.svelte';

  const viewer = useViewer();

  function step(event: KeyboardEvent): void {
    const typing = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
    if (typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
    const { now } = viewer.view;
    const act = (event.shiftKey ? now?.behind?.redo : now?.undo)?.act;
    event.preventDefault();
    if (act && !event.repeat) void viewer.tap(() => viewer.command(event.shiftKey ? 'redo' : 'undo', { id: act }));
  }
</script>

<svelte:window onkeydown={step} />
