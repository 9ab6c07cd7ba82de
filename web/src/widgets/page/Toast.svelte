<!-- @component The viewer's latest message, shown for a few seconds. It takes no taps. -->
<script lang="ts">
  import { useViewer } from '../../api/viewer.svelte';

  interface Props {
    /** Where the log is in sight, a toast that only repeats it is left out. */
    logShown: boolean;
    /** Whether it stands where it is put, and keeps news to two lines so as to cover little. */
    inline?: boolean;
  }

  const { logShown, inline = false }: Props = $props();
  const viewer = useViewer();
  const newest = $derived(logShown && viewer.view.lines[0]?.text);
  /** A long message is sent as its end alone, after an ellipsis. */
  const repeats = (text: string) => newest && (text.includes(newest) || newest.endsWith(text.replace(/^… /, '')));
  const toast = $derived(viewer.toast && repeats(viewer.toast.text) ? null : viewer.toast);
  const SHOWN_MS = 2500;
  const MS_A_LETTER = 30;
  const LONGEST_MS = 8000;

  $effect(() => {
    if (!toast) viewer.toast = null;
    if (!viewer.toast) return;
    const timer = setTimeout(
      () => (viewer.toast = null),
      Math.min(LONGEST_MS, SHOWN_MS + MS_A_LETTER * viewer.toast.text.length),
    );
    return () => clearTimeout(timer);
  });
</script>

<div role="status" class={{ inline }}>
  {#if toast}<p class={{ refused: toast.refused }}><span>{toast.text}</span></p>{/if}
</div>

<style>
  div {
    position: fixed;
    z-index: 10;
    inset: 3.6rem 0.6rem auto;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  @media (min-width: 1000px) {
    div {
      inset: auto 1rem 4.5rem;
    }
  }

  p {
    max-width: 34rem;
    padding: 0.5rem 1rem;
    border-radius: var(--radius);
    background: var(--ink);
    box-shadow: var(--shadow);
    color: var(--sheet);
  }

  .inline {
    position: static;
  }

  .inline p:not(.refused) span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .refused {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
