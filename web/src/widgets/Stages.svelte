<!-- @component The stages of a preview, each opening to its sum. -->
<script lang="ts">
  import type { Stage } from '../api/types';
  import Sum from './Sum.svelte';

  const { stages }: { stages: Stage[] } = $props();
</script>

{#if stages.length}
  <ol class="small" aria-label="Stages">
    {#each stages as { text, why }, index (index)}
      <li>
        {#if why.length}
          <details>
            <summary>{text}</summary>
            <Sum {why} />
          </details>
        {:else}
          <p>{text}</p>
        {/if}
      </li>
    {/each}
  </ol>
{/if}

<style>
  li + li {
    border-top: 1px solid var(--line);
  }

  p {
    padding: 0.45rem 0;
  }
</style>
