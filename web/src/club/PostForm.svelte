<!-- @component The frame of a form that posts on the board. It closes once that is done, and else says why not. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { Refusal } from '../api/types';
  import { useViewer } from '../api/viewer.svelte';
  import { focusOnOpen } from '../widgets/controls/focusOnOpen';
  import Warning from '../widgets/controls/Warning.svelte';

  interface Props {
    title: string;
    /** The words on the button that sends it. */
    verb: string;
    send: () => Promise<Refusal | null>;
    onclose: () => void;
    /** Whether Discard asks first, as much may have been written. */
    precious?: boolean;
    children: Snippet;
  }

  const { title, verb, send, onclose, precious = false, children }: Props = $props();
  const viewer = useViewer();
  let refusal = $state.raw<Refusal | null>(null);
  let discarding = $state(false);

  function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    return viewer.tap(async () => {
      refusal = await send();
      if (!refusal) onclose();
    });
  }
</script>

<form class="stack" aria-label={title} onsubmit={submit} {@attach focusOnOpen}>
  <h3>{title}</h3>
  {@render children()}
  {#if refusal}<Warning text={refusal.reason} urgent />{/if}
  <div class="spread">
    <button class="primary" aria-disabled={viewer.busy}>{verb}</button>
    {#if precious && !discarding}
      <button type="button" class="quiet" onclick={() => (discarding = true)}>Discard</button>
    {:else}
      <button type="button" class="quiet" onclick={onclose}>{discarding ? 'Yes, discard it' : 'Discard'}</button>
    {/if}
  </div>
</form>

<style>
  form {
    --gap: 0.75rem;
    max-width: 40rem;
    padding: 0.85rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--paper);
  }

  form :global(.field) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
  }
</style>
