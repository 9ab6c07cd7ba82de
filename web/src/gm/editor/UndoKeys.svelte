<!-- @component The keyboard shortcuts for Undo and Redo, which do nothing while text is being typed. -->
<script lang="ts">
  import { useViewer } from '../../api/viewer.svelte';

  const viewer = useViewer();

  function step(event: KeyboardEvent): void {
    const typing = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
    if (typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
    const { now } = viewer.view;
    event.preventDefault();
    if (event.repeat) return;
    void (event.shiftKey ? viewer.step('redo', now?.behind?.redo) : viewer.step('undo', now?.undo));
  }
</script>

<svelte:window onkeydown={step} />
