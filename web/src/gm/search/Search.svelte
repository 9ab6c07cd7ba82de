<!-- @component The drawer that searches places, notes and the log. -->
<script lang="ts" module>
  /** Kept while the drawer is shut, so that the GM can come back for the next hit. */
  let text = $state('');
</script>

<script lang="ts">
  import { fetchLive } from '../../api/fetched.svelte';
  import type { Place } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Icon from '../../widgets/controls/Icon.svelte';
  import Warning from '../../widgets/controls/Warning.svelte';
  import Sum from '../../widgets/log/Sum.svelte';
  import { useWorkspace } from '../workspace.svelte';
  import Highlighted from './Highlighted.svelte';

  const viewer = useViewer();
  const workspace = useWorkspace();
  const found = fetchLive(viewer, 'search', () => (text.trim() ? { text } : null));
  const hits = $derived(found.value);
  const words = $derived(text.split(/\s+/).filter(Boolean));

  function goTo(place: Place): void {
    workspace.drawer = null;
    viewer.goTo(place);
  }

  function takeTheFirst(event: SubmitEvent): void {
    event.preventDefault();
    if (hits?.places[0] && !found.pending) goTo(hits.places[0].place);
  }

  /** After the drawer has taken the focus for itself. */
  function ready(input: HTMLInputElement): void {
    queueMicrotask(() => {
      input.focus();
      input.select();
    });
  }
</script>

<form class="stack" role="search" onsubmit={takeTheFirst}>
  <input
    type="search"
    aria-label="Words to find"
    placeholder="A name, some words or a hex"
    maxlength="200"
    bind:value={text}
    {@attach ready}
  />
</form>
{#if found.problem}<Warning text={found.problem} />{/if}
<p class="aside" role="status">
  {#if !hits}Looks through the places of every map, your notes and the log.
  {:else if hits.more}These are the first. Add a word to narrow them down.
  {:else if !hits.places.length && !hits.lines.length}Nothing has all of those words.{/if}
</p>
{#if hits?.places.length}
  <h3 class="eyebrow">Places and notes</h3>
  <ul aria-label="Places and notes">
    {#each hits.places as { place, title, icon, where, excerpt }, index (index)}
      <li>
        <button class="quiet" onclick={() => goTo(place)}>
          <Icon name={icon} />
          <span class="words">
            <span><b><Highlighted text={title} {words} /></b> <span class="soft small">{where}</span></span>
            {#if excerpt}<span class="small"><Highlighted text={excerpt} {words} /></span>{/if}
          </span>
        </button>
      </li>
    {/each}
  </ul>
{/if}
{#if hits?.lines.length}
  <h3 class="eyebrow">In the log</h3>
  <ol aria-label="In the log">
    {#each hits.lines as line (line.entry)}
      {#snippet said()}
        <span class="words">
          <span class="soft small">{line.when}</span><span><Highlighted text={line.text} {words} /></span>
        </span>
      {/snippet}
      <li>
        {#if line.why.length}
          <details><summary>{@render said()}</summary><Sum why={line.why} /></details>
        {:else}
          {@render said()}
        {/if}
      </li>
    {/each}
  </ol>
{/if}

<style>
  p:empty {
    display: none;
  }

  li {
    border-top: 1px solid var(--line);
  }

  button {
    justify-content: flex-start;
    gap: 0.6rem;
    width: 100%;
    padding-inline: 0.3rem;
    color: var(--ink);
    font-weight: inherit;
    text-align: left;
    white-space: normal;
  }

  .words {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.1rem;
    min-width: 0;
    padding: 0.4rem 0;
    overflow-wrap: anywhere;
  }
</style>
