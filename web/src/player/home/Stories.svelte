<!-- @component The stories that have been brought home: a list of outings, or the one that is being read. -->
<script lang="ts">
  import Back from '~icons/lucide/chevron-left';

  import type { OutingView } from '../../api/types';
  import RecapView from '../../widgets/log/RecapView.svelte';
  import OutingButton from './OutingButton.svelte';

  /** `reading` is the id of the outing whose story is open. */
  let { outings, reading = $bindable() }: { outings: OutingView[]; reading: string | null } = $props();
  const open = $derived(outings.find(({ id }) => id === reading));
</script>

<section class="stack" aria-label="Stories">
  {#if open}
    <h2 class="unseen">The story of {open.name}</h2>
    <button class="quiet" onclick={() => (reading = null)} {@attach (button) => button.focus()}>
      <Back aria-hidden="true" />All stories
    </button>
    {#key open.id}<RecapView outing={open.id} />{/key}
  {:else}
    <h2>Stories</h2>
    {#if outings.length}
      <ul class="boxed-list" aria-label="Outings">
        {#each outings as outing (outing.id)}
          <li><OutingButton {outing} onclick={() => (reading = outing.id)} /></li>
        {/each}
      </ul>
    {:else}
      <p class="aside">Nobody has come home with a story yet.</p>
    {/if}
  {/if}
</section>

<style>
  button {
    align-self: flex-start;
    margin: -0.5rem 0 -0.5rem -0.7rem;
  }
</style>
