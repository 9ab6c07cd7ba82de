<!-- @component The end of today's story, for the head of the Now tab. The rest and the ledger are each a tap away. -->
<script lang="ts">
  import { Fetched } from '../api/fetched.svelte';
  import { useViewer } from '../api/viewer.svelte';
  import LatestLine from '../widgets/log/LatestLine.svelte';
  import LogLines from '../widgets/log/LogLines.svelte';
  import Story from '../widgets/log/Story.svelte';

  const LEDGER_LINES = 12;

  const viewer = useViewer();
  const { view } = viewer;
  const lately = new Fetched(() => (view.lines.length ? () => viewer.ask('story', {}) : null));
  const days = $derived(lately.value?.days ?? []);
  const isUntold = $derived(lately.problem !== '' || lately.value?.up_to_date === false);

  let opened = $state<'story' | 'ledger' | null>(null);
  const toggle = (part: typeof opened) => (opened = opened === part ? null : part);
</script>

{#if view.latest}
  <section aria-label="The story">
    <div class="told stack">
      {#if opened === 'story'}
        {#each days as { title, story } (title)}
          <h3 class="eyebrow">{title}</h3>
          <Story {story} />
        {/each}
      {:else}
        <p aria-live="polite">{lately.value?.brief}</p>
      {/if}
      {#if isUntold}<div class="latest"><LatestLine line={view.latest} /></div>{/if}
    </div>
    <div class="row">
      {#if days.length}
        <button class="quiet small" aria-expanded={opened === 'story'} onclick={() => toggle('story')}>
          Today and yesterday
        </button>
      {/if}
      <button class="quiet small" aria-expanded={opened === 'ledger'} onclick={() => toggle('ledger')}>Ledger</button>
    </div>
    {#if opened === 'ledger'}
      <LogLines label="Ledger" lines={view.lines.slice(0, LEDGER_LINES)} />
    {/if}
  </section>
{/if}

<style>
  .told {
    --gap: 0.35rem;
    padding-left: 0.75rem;
    border-left: 3px solid var(--accent);
    font-size: 1.05rem;
  }

  p:empty {
    display: none;
  }

  .latest {
    font-weight: 600;
  }

  .row {
    margin-bottom: -0.5rem;
  }

  button {
    text-decoration: underline;
  }
</style>
