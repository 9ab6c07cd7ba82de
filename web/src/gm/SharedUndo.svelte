<!-- @component Notices for two GMs: it asks before undoing the other's act, and says when the other has undone one. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import type { Step } from '../api/types';
  import { useViewer } from '../api/viewer.svelte';

  const { undo, redo }: { undo: Step | null; redo: Step | null } = $props();
  const viewer = useViewer();

  const asking = $derived(undo && undo.act === viewer.undoToConfirm ? undo : null);
  const undoneByOther = $derived(redo?.other ? redo.act : null);
  /** The act that another GM undid. It stays until it is dismissed or redone, even if the other GM plays on. */
  let undone = $state.raw<Step | null>(null);

  $effect(() => {
    if (undoneByOther) undone = untrack(() => redo);
  });

  $effect(() => {
    if (undo?.act === undone?.act) undone = null;
  });

  function confirm(act: string): void {
    viewer.undoToConfirm = null;
    void viewer.command('undo', { id: act });
  }
</script>

{#if asking}
  {const { act, other, text } = $derived(asking)}
  <div class="spread" role="alert">
    <p><b>{other} did this, not you:</b> {text}</p>
    <div class="row">
      <button onclick={() => confirm(act)}>Undo it anyway</button>
      <button class="primary" onclick={() => (viewer.undoToConfirm = null)}>Leave it</button>
    </div>
  </div>
{/if}
{#if undone}
  {const { act, other, text } = $derived(undone)}
  <div class="spread" role="alert">
    <p><b>{other} undid this:</b> {text}</p>
    <div class="row">
      {#if redo?.act === act}<button onclick={() => viewer.step('redo', redo)}>Bring it back</button>{/if}
      <button onclick={() => (undone = null)}>Dismiss</button>
    </div>
  </div>
{/if}

<style>
  .spread {
    flex-wrap: nowrap;
    padding: 0.3rem 0.75rem;
    border-bottom: 2px solid var(--accent);
  }

  .row {
    flex: none;
  }
</style>
