<!-- @component A strip across the GM's page: trouble with the campaign's file, or how its recovery went. -->
<script lang="ts">
  import type { FileTrouble } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import { keepReport, reportFor } from '../../campaigns/recoveryReport';
  import Recover from './Recover.svelte';

  const { trouble }: { trouble: FileTrouble | null } = $props();
  const { key } = useViewer();
  let report = $state(reportFor(key));
  let hidden = $state('');

  function dismiss(): void {
    report = '';
    keepReport(key, null);
  }
</script>

{#if trouble && trouble.text !== hidden}
  <section class="trouble" aria-label="The campaign’s file">
    <Recover {trouble} />
    {#if trouble.kind === 'no backup'}<button onclick={() => (hidden = trouble.text)}>Hide</button>{/if}
  </section>
{:else if report}
  <section aria-label="The campaign’s file">
    <p role="status">{report}</p>
    <button onclick={dismiss}>OK</button>
  </section>
{/if}

<style>
  section {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.4rem 1rem;
    padding: 0.5rem 1rem;
    border-bottom: 1px solid var(--line);
    background: var(--accent-pale);
    overflow-wrap: anywhere;
  }

  .trouble {
    background: var(--warn-pale);
    color: var(--warn);
  }
</style>
