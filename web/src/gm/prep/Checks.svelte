<!-- @component A list of the gaps in the prep. Each leads to where it can be put right. -->
<script lang="ts">
  import Onward from '~icons/lucide/chevron-right';

  import { fetchLive } from '../../api/fetched.svelte';
  import type { Finding } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Warning from '../../widgets/controls/Warning.svelte';
  import { useWorkspace } from '../workspace.svelte';

  const MOST_SHOWN = 100;

  const viewer = useViewer();
  const workspace = useWorkspace();
  const checks = fetchLive(viewer, 'checks', () => ({}));
  const findings = $derived(checks.value ?? []);
  const topics = $derived([...new Set(findings.map(({ topic }) => topic))]);

  function follow({ topic, place }: Finding): void {
    if (topic === 'Tables') {
      workspace.section = 'Tables';
      return;
    }
    workspace.tab = 'Run';
    workspace.drawer = null;
    if (place) viewer.goTo(place);
  }
</script>

{#if checks.problem}<Warning text={checks.problem} />{/if}
<p class="aside" role="status">
  {#if !checks.value}Looking over the maps and tables…
  {:else if findings.length}None of this stops play. Pick one to go to where it can be put right.
  {:else}Nothing is amiss: every place can be reached, every way leads somewhere, and no table has a gap.{/if}
</p>
{#each topics as topic (topic)}
  {const found = $derived(findings.filter((finding) => finding.topic === topic))}
  <section aria-label={topic}>
    <h3 class="eyebrow">{topic} <span class="badge">{found.length}</span></h3>
    <ul>
      {#each found.slice(0, MOST_SHOWN) as finding, index (index)}
        <li>
          <button class="quiet" onclick={() => follow(finding)}>{finding.text}<Onward aria-hidden="true" /></button>
        </li>
      {/each}
    </ul>
    {#if found.length > MOST_SHOWN}<p class="aside">And {found.length - MOST_SHOWN} more.</p>{/if}
  </section>
{/each}

<style>
  section {
    max-width: 46rem;
  }

  h3 {
    margin-bottom: 0.4rem;
  }

  li {
    border-top: 1px solid var(--line);
  }

  button {
    justify-content: space-between;
    width: 100%;
    color: var(--ink);
    font-weight: inherit;
    text-align: left;
    white-space: normal;
  }
</style>
