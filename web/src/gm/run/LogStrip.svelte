<!-- @component The log below the map, which can be drawn up. -->
<script lang="ts">
  import Down from '~icons/lucide/chevrons-down';
  import Up from '~icons/lucide/chevrons-up';

  import { useViewer } from '../../api/viewer.svelte';
  import Log from '../../widgets/log/Log.svelte';
  import { useWorkspace } from '../workspace.svelte';

  const workspace = useWorkspace();
  const { view } = useViewer();
  const newest = $derived(view.lines[0]?.entry);
  let tall = $state(false);

  /** Brings news into sight, unless the GM is at that moment reading further down, and did not roll it there. */
  function showNews(log: HTMLElement): void {
    const isReading = log.matches(':hover') && !log.querySelector('.roll:focus');
    if (newest !== undefined && !isReading) log.scrollTop = 0;
  }
</script>

<div class={['strip', { tall }]}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (It may hold nothing else that takes the keys that scroll.) -->
  <section class="scroll small" aria-label="The log" tabindex="0" {@attach showNews}>
    <Log onamend={(entry) => workspace.toggle({ kind: 'amend', entry })} />
  </section>
  <button
    class="quiet square"
    aria-label={tall ? 'Show less of the log' : 'Show more of the log'}
    onclick={() => (tall = !tall)}
  >
    {#if tall}<Down />{:else}<Up />{/if}
  </button>
</div>

<style>
  .strip {
    display: flex;
    flex: none;
    align-items: flex-start;
    height: clamp(4.5rem, 12vh, 11rem);
    border-top: 1px solid var(--line);
  }

  @media (max-width: 1000px) {
    .strip {
      height: 5rem;
    }
  }

  .tall {
    height: 55%;
  }

  section {
    flex: 1;
    height: 100%;
    padding: 0.1rem 0 0 1rem;
  }
</style>
