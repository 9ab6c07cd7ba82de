<!-- @component A journey's forecast beside its other ways. It is worked out only while it is open. -->
<script lang="ts" module>
  let open = $state(false);
</script>

<script lang="ts">
  import { untrack } from 'svelte';

  import { asFailure } from '../../api/routes';
  import type { ForecastComparison, ForecastOption, Try } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Warning from '../controls/Warning.svelte';

  const { asked, onpick }: { asked: Try; onpick: (changes: ForecastOption['changes']) => void } = $props();
  const viewer = useViewer();

  let comparison = $state.raw<ForecastComparison | null>(null);
  let problem = $state('');
  const question = $derived(JSON.stringify(asked));

  /** Each reply is a slice of the work, so to stop asking is to cancel it. */
  async function refine(body: Try, signal: AbortSignal): Promise<void> {
    try {
      for (let settled = false; !settled;) {
        const reply = await viewer.ask('forecast', body);
        if (signal.aborted) return;
        comparison = reply;
        settled = reply.settled;
      }
    } catch (error) {
      if (!signal.aborted) problem = asFailure(error).message;
    }
  }

  $effect(() => {
    void [question, viewer.revision];
    if (!open) return;
    const overtaken = new AbortController();
    comparison = null;
    problem = '';
    untrack(() => void refine(asked, overtaken.signal));
    return () => overtaken.abort();
  });
</script>

<details bind:open>
  <summary class="small">Forecast, and other ways</summary>
  {#if problem}
    <Warning text={problem} />
  {:else if comparison}
    <div class="ways small">
      {#each comparison.ways as { title, changes, readouts }, index (title)}
        <section aria-label={title}>
          <div class="spread">
            <b>{title}</b>
            {#if index}
              <button type="button" class="quiet" aria-label="Use: {title}" onclick={() => onpick(changes)}>Use</button>
            {/if}
          </div>
          <dl>
            {#each readouts as { label, text, warn } (label)}
              <div>
                <dt class="soft">{label}</dt>
                <dd class={{ warn }}>{text}</dd>
              </div>
            {/each}
          </dl>
        </section>
      {/each}
    </div>
    <details class="soft small">
      <summary>{comparison.margin}{comparison.settled ? '' : ' Still working.'}</summary>
      <p>Times and rations hold in 8 journeys of 10.</p>
      {#each comparison.assumes as line (line)}<p>{line}</p>{/each}
    </details>
  {:else}
    <p class="soft small">Working it out…</p>
  {/if}
</details>

<style>
  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
    gap: 0.4rem;
  }

  section {
    padding: 0 0.5rem 0.4rem;
    border: 1px solid var(--line);
    border-radius: 0.4rem;
  }

  .spread {
    min-height: 2.75rem;
  }

  dl,
  dd {
    margin: 0;
  }

  dl div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.4rem;
  }

  dd {
    margin-left: auto;
    font-weight: 600;
    text-align: right;
  }

  .warn {
    color: var(--warn);
  }
</style>
