<!-- @component Shows the viewer's last remark for a few seconds. It takes no taps. -->
<script lang="ts">
  import { useViewer } from '../api/viewer.svelte';

  const viewer = useViewer();
  const SHOWN_MS = 2500;
  const MS_A_LETTER = 50;

  $effect(() => {
    if (!viewer.remark) return;
    const timer = setTimeout(() => (viewer.remark = null), SHOWN_MS + MS_A_LETTER * viewer.remark.text.length);
    return () => clearTimeout(timer);
  });
</script>

<div role="status">
  {#if viewer.remark}<p class={{ refused: viewer.remark.refused }}>{viewer.remark.text}</p>{/if}
</div>

<style>
  div {
    position: fixed;
    z-index: 10;
    inset: 7rem 1rem auto;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  p {
    max-width: 30rem;
    padding: 0.5rem 1rem;
    border-radius: var(--radius);
    background: var(--ink);
    box-shadow: var(--shadow);
    color: var(--sheet);
  }

  .refused {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
