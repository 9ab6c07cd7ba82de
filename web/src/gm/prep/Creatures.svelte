<!-- @component The head of Prep's Creatures section: search, and the bestiary. The campaign's own are cards below. -->
<script lang="ts">
  import Book from '~icons/lucide/book-open';

  import { fetchLive } from '../../api/fetched.svelte';
  import { useViewer } from '../../api/viewer.svelte';
  import Warning from '../../widgets/controls/Warning.svelte';
  import CardView from '../../widgets/panels/CardView.svelte';
  import { useWorkspace } from '../workspace.svelte';

  const workspace = useWorkspace();
  let browsing = $state(false);
  const bestiary = fetchLive(useViewer(), 'bestiary', () => (browsing ? { sought: workspace.tableSearch } : null));
</script>

<p class="soft">A creature’s stat line is shown wherever a table’s row or a place’s notes name it.</p>
<div class="row">
  <button aria-expanded={browsing} onclick={() => (browsing = !browsing)}>
    <Book aria-hidden="true" /> Browse the bestiary
  </button>
  <input type="search" aria-label="Find a creature" placeholder="Find a creature" bind:value={workspace.tableSearch} />
</div>
{#if bestiary.problem}<Warning text={bestiary.problem} />{/if}
{#if bestiary.value}
  <section class="stack scroll" aria-label="The bestiary">
    {#each bestiary.value as card (card.id)}
      <CardView {card} folded />
    {:else}
      <p class="soft">The bestiary has no more of those.</p>
    {/each}
  </section>
{/if}

<style>
  section {
    flex: none;
    max-width: 44rem;
    max-height: 26rem;
    padding: 0 0.75rem 0.75rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
  }
</style>
