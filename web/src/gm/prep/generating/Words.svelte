<!-- @component The tables of words that regions and dungeons are written from: to read, to add to and to rewrite. -->
<script lang="ts">
  import { fetchLive } from '../../../api/fetched.svelte';
  import { useViewer } from '../../../api/viewer.svelte';
  import Warning from '../../../widgets/controls/Warning.svelte';
  import Offers from '../../../widgets/offers/Offers.svelte';
  import Readouts from '../../../widgets/panels/Readouts.svelte';

  let sought = $state('');
  let opened = $state('');
  const words = fetchLive(useViewer(), 'words', () => ({ sought, opened }));
</script>

<p class="soft">
  Regions and dungeons are written from these tables. Your changes apply to whatever is made next in this campaign.
</p>
{#if words.problem}<Warning text={words.problem} />{/if}
<div class="columns">
  <div class="stack">
    <input
      type="search"
      aria-label="Find words"
      placeholder="Find words"
      bind:value={sought}
      oninput={() => (opened = '')}
    />
    <nav class="stack scroll" aria-label="Tables of words">
      {#each words.value?.tables ?? [] as { name, changed } (name)}
        <button class="quiet" aria-current={name === words.value?.page?.name} onclick={() => (opened = name)}>
          {name}
          {#if changed}<span class="badge">yours</span>{/if}
        </button>
      {:else}
        {#if words.value}<p class="aside">No table has those words.</p>{/if}
      {/each}
    </nav>
  </div>
  {#if words.value?.page}
    {const { name, guide, rows, readouts, offers } = $derived(words.value.page)}
    {#key name}
      <section class="stack" aria-label={name}>
        <h3>{name}</h3>
        <p class="soft small guide">{guide}</p>
        <Readouts {readouts} />
        <Offers {offers} />
        <ol>
          {#each rows as [first, ...rest], index (index)}
            <li>
              {first}
              {#each rest as part, index (index)}<span class="soft"> | </span>{part}{/each}
            </li>
          {/each}
        </ol>
      </section>
    {/key}
  {/if}
</div>

<style>
  .columns {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-start;
    gap: 1rem 2rem;
  }

  .columns > div {
    flex: 0 1 17rem;
  }

  nav {
    gap: 0;
    max-height: 60vh;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  nav button {
    flex: none;
    justify-content: space-between;
    text-align: left;
  }

  button[aria-current='true'] {
    background: var(--accent-pale);
  }

  section {
    --grow: 0;
    flex: 1 1 20rem;
    min-width: 0;
    max-width: 46rem;
  }

  .guide {
    white-space: pre-line;
  }

  ol {
    margin: 0;
    padding: 0;
  }

  li {
    display: block;
    padding: 0.35rem 0;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  li span {
    margin: 0 0.3em;
  }
</style>
