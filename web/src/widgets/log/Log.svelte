<!-- @component The log, newest first, each line opening to its sum. -->
<script lang="ts">
  import Hidden from '~icons/lucide/eye-off';
  import Pencil from '~icons/lucide/pencil';

  import { asFailure } from '../../api/routes';
  import type { LogLine } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Sum from './Sum.svelte';

  /** With `onamend`, each line has a button to amend it. */
  const { onamend }: { onamend?: (entry: number) => void } = $props();
  const viewer = useViewer();
  const { view } = viewer;

  async function fetchOlder(): Promise<void> {
    try {
      view.addLogPage(await viewer.ask('log', { page: view.olderPage }));
    } catch (error) {
      viewer.toastError(asFailure(error).message);
    }
  }
</script>

{#snippet words({ when, said }: LogLine)}
  <span class="words">
    <span class="when soft small">{when}</span>
    <span class="text">
      {#each said as sentence, index (index)}
        <span class={['said', { secret: sentence.secret }]}>
          {#if sentence.secret}<Hidden role="img" aria-label="Secret:" />{/if}
          {sentence.text}
        </span>
      {/each}
    </span>
  </span>
{/snippet}

<ol aria-label="Log">
  {#each view.lines as line (line.entry)}
    <li>
      {#if line.why.length}
        <details>
          <summary>{@render words(line)}</summary>
          <Sum why={line.why} />
        </details>
      {:else}
        {@render words(line)}
      {/if}
      {#if onamend}
        <button
          class="quiet square"
          aria-label="Amend entry {line.entry}"
          title="Amend entry {line.entry}"
          onclick={() => onamend(line.entry)}
        >
          <Pencil aria-hidden="true" />
        </button>
      {/if}
    </li>
  {:else}
    <li class="aside">Nothing has happened yet.</li>
  {/each}
</ol>
{#if view.olderPage >= 0}<button class="quiet" onclick={fetchOlder}>Show older</button>{/if}

<style>
  li {
    display: flex;
    align-items: flex-start;
  }

  details {
    flex: 1;
    min-width: 0;
  }

  li button {
    color: var(--ink-soft);
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .words {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.75rem;
    min-width: 0;
    padding: 0.4rem 0;
  }

  .when {
    min-width: 5.5rem;
    font-variant-numeric: tabular-nums;
  }

  .text {
    flex: 1 1 18rem;
    min-width: 0;
  }

  .said {
    margin-right: 0.25em;
  }

  .secret {
    color: var(--secret);
  }

  .secret :global(svg) {
    vertical-align: -0.12em;
  }
</style>
