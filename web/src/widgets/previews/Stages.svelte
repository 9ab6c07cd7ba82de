<!-- @component The stages of a preview, each opening to its sum. -->
<script lang="ts">
  import type { Stage } from '../../api/types';
  import Sum from '../log/Sum.svelte';

  const { stages }: { stages: Stage[] } = $props();
  // A long journey would push what lies at its end out of sight.
  const MOST_SHOWN = 2;
</script>

{#snippet words(text: string, guessed: boolean)}
  {text}
  {#if guessed}<i class="soft">A guess.</i>{/if}
{/snippet}

{#snippet list()}
  <ol class="small" aria-label="Stages">
    {#each stages as { text, why, guessed }, index (index)}
      <li>
        {#if why.length}
          <details>
            <summary><span>{@render words(text, guessed)}</span></summary>
            <Sum {why} />
          </details>
        {:else}
          <p>{@render words(text, guessed)}</p>
        {/if}
      </li>
    {/each}
  </ol>
{/snippet}

{#if stages.length > MOST_SHOWN}
  <details><summary class="small">What would happen, in {stages.length} stages</summary>{@render list()}</details>
{:else if stages.length}
  <div>
    <b class="soft small">What would happen</b>
    {@render list()}
  </div>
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
