<!-- @component The stages of a preview, each opening to its sum. -->
<script lang="ts">
  import type { Stage } from '../api/types';
  import Sum from './Sum.svelte';

  const { stages }: { stages: Stage[] } = $props();
  // A long journey would push what lies at its end out of sight.
  const MOST_SHOWN = 2;
</script>

{#snippet list()}
  <ol class="small" aria-label="Stages">
    {#each stages as { text, why }, index (index)}
      <li>
        {#if why.length}
          <details>
            <summary><span>{text}</span></summary>
            <Sum {why} />
          </details>
        {:else}
          <p>{text}</p>
        {/if}
      </li>
    {/each}
  </ol>
{/snippet}

{#if stages.length > MOST_SHOWN}
  <details><summary class="small">{stages.length} stages, with their sums</summary>{@render list()}</details>
{:else if stages.length}
  {@render list()}
{/if}

<style>
  li + li {
    border-top: 1px solid var(--line);
  }

  p,
  span {
    padding: 0.45rem 0;
  }
</style>
