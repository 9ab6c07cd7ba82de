<!-- @component Lines of the log, each opening to its sum. -->
<script lang="ts">
  import Hidden from '~icons/lucide/eye-off';
  import Pencil from '~icons/lucide/pencil';

  import { fetchLive } from '../../api/fetched.svelte';
  import type { LogLine, Note, Said } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import { spotlight } from '../controls/spotlight';
  import NoteLink from '../notes/NoteLink.svelte';
  import NoteView from '../notes/NoteView.svelte';
  import Sum from './Sum.svelte';

  interface Props {
    label: string;
    lines: LogLine[];
    /** If given, each line has a button to amend it. */
    onamend?: (entry: number) => void;
    /** The number of an entry to pick out. */
    sought?: number;
  }

  const { label, lines, onamend, sought }: Props = $props();
  const MOST_MENTIONS = 200;

  function mentions(secret: boolean): string[] {
    const said = lines.flatMap((line) => line.said).filter((sentence) => sentence.secret === secret);
    return [...new Set(said.flatMap((sentence) => sentence.mentions))].slice(0, MOST_MENTIONS);
  }

  // A line never changes, but what it mentions may be found, moved or removed. So its links are fetched apart.
  const fetched = fetchLive(useViewer(), 'mentions', () => {
    const asked = { told: mentions(false), secret: mentions(true) };
    return asked.told.length || asked.secret.length ? asked : null;
  });
  const linksOf = ({ secret }: Said): Note['links'] => fetched.value?.[secret ? 'secret' : 'told'] ?? {};
  const linksIn = (said: Said) => Object.entries(linksOf(said)).filter(([mention]) => said.mentions.includes(mention));
</script>

{#snippet words({ when, said }: LogLine, linked: boolean)}
  <div class="words">
    <span class="when soft small">{when}</span>
    <div class="text">
      {#each said as sentence, index (index)}
        <div class={['said', { secret: sentence.secret }]}>
          {#if sentence.secret && !said[index - 1]?.secret}<Hidden role="img" aria-label="Secret:" />{/if}
          {#if sentence.blocks.length}
            <NoteView note={{ blocks: sentence.blocks, links: linked ? linksOf(sentence) : {} }} runOn />
          {:else}
            {sentence.text}
          {/if}
        </div>
      {/each}
    </div>
  </div>
{/snippet}

<ol aria-label={label}>
  {#each lines as line (line.entry)}
    <li {@attach line.entry === sought && spotlight}>
      {#if line.why.length}
        <!-- A tap on the words opens the line, so their links wait inside. -->
        <details>
          <summary>{@render words(line, false)}</summary>
          <p class="row links">
            {#each line.said.flatMap(linksIn) as [text, link], index (index)}<NoteLink {link} {text} />{/each}
          </p>
          <Sum why={line.why} />
        </details>
      {:else}
        {@render words(line, true)}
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

  .links {
    gap: 0 1rem;
  }

  .said {
    display: inline;
    margin-right: 0.25em;
  }

  .secret {
    color: var(--secret);
  }

  .secret :global(svg) {
    vertical-align: -0.12em;
  }
</style>
