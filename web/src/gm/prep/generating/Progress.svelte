<!-- @component A bar that shows how far the server has got with long work, once a request has taken a while. -->
<script lang="ts">
  import { asFailure } from '../../../api/routes';
  import type { Drafting } from '../../../api/types';
  import { useViewer } from '../../../api/viewer.svelte';

  const ASK_EVERY_MS = 500;
  const WORDS = {
    region: { starting: 'Laying out the land…', doing: 'Writing places', bar: 'Places written' },
    picture: { starting: 'Opening the picture…', doing: 'Cutting up the picture', bar: 'Pieces cut' },
  };

  /** `active` is whether a request is under way that may be generating a region or importing a picture. */
  const { active }: { active: boolean } = $props();
  const viewer = useViewer();
  let work = $state.raw<Drafting | null>(null);
  const words = $derived(WORDS[work?.work ?? 'region']);

  $effect(() => {
    if (!active) return;
    let wanted = true;
    const timer = setInterval(async () => {
      const latest = await viewer.ask('drafting', {}).catch((error) => void asFailure(error));
      // Once the work is over, the result is still being saved or drawn.
      if (wanted) work = latest ?? (work && { ...work, done: work.total });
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
    {#if work.total}
      <span>{words.doing}: {work.done.toLocaleString()} of {work.total.toLocaleString()}</span>
      <progress aria-label={words.bar} value={work.done} max={work.total}></progress>
    {:else}
      <span>{words.starting}</span>
      <progress aria-label={words.bar}></progress>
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
