<!-- @component The odds of a preview's rolls for an amount or a kind, folded away. -->
<script lang="ts">
  import type { RollOdds } from '../../api/types';
  import Chances from './Chances.svelte';

  const { rolls }: { rolls: RollOdds[] } = $props();
  let open = $state(false);
</script>

{#if rolls.length}
  <details class="small" bind:open>
    <summary>Odds of the other rolls</summary>
    {#if open}
      {#each rolls as { title, chances } (title)}
        <p><b>{title}</b></p>
        <Chances {chances} />
      {/each}
    {/if}
  </details>
{/if}
