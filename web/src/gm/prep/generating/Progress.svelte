<!-- @component A bar that shows how far the server has got with generating, once a request has taken a while. -->
<script lang="ts">
  import { asFailure } from '../../../api/routes';
  import type { Drafting } from '../../../api/types';
  import { useViewer } from '../../../api/viewer.svelte';

  const ASK_EVERY_MS = 500;

  /** `active` is whether a request is under way that may be generating something. */
  const { active }: { active: boolean } = $props();
  const viewer = useViewer();
  let work = $state.raw<Drafting | null>(null);

  $effect(() => {
    if (!active) return;
    let wanted = true;
    const timer = setInterval(async () => {
      const latest = await viewer.ask('drafting', {}).catch((error) => void asFailure(error));
      // Once the writing is over, the result is still being saved or drawn.
      if (wanted) work = latest ?? (work && { ...work, written: work.places });
    }, ASK_EVERY_MS);
    return () => {
      wanted = false;
      work = null;
      clearInterval(timer);
    };
  });
</script>

{#if work}
  <div class="stack" role="status">
    {#if work.places}
      <span>Writing places: {work.written.toLocaleString()} of {work.places.toLocaleString()}</span>
      <progress aria-label="Places written" value={work.written} max={work.places}></progress>
    {:else}
      <span>Laying out the land…</span>
      <progress aria-label="Places written"></progress>
    {/if}
  </div>
{/if}

<style>
  div {
    position: fixed;
    top: 5rem;
    left: 50%;
    z-index: 20;
    gap: 0.3rem;
    width: min(90vw, 20rem);
    padding: 0.7rem 1rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow);
    transform: translateX(-50%);
  }

  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
