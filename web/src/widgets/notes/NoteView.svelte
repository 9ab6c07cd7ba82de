<!-- @component A note that the server has parsed, in the type of the text around it. -->
<script lang="ts">
  import type { Note } from '../../api/types';
  import NoteSpans from './NoteSpans.svelte';

  /** With `runOn`, its first line goes on from the words before it. */
  const { note, runOn = false }: { note: Note; runOn?: boolean } = $props();
  const links = $derived(note.links);
</script>

{#snippet blocks(shown: Note['blocks'])}
  {#each shown as block, index (index)}
    {#if block.type === 'Paragraph'}
      <div class="paragraph">
        {#each block.lines as spans, index (index)}<p><NoteSpans {spans} {links} /></p>{/each}
      </div>
    {:else if block.type === 'Heading'}
      <p class="heading"><NoteSpans spans={block.spans} {links} /></p>
    {:else if block.type === 'ItemList'}
      <ul>
        {#each block.items as item, index (index)}
          <li>
            <span class="marker">{item.marker}</span>
            <div>{@render blocks(item.blocks)}</div>
          </li>
        {/each}
      </ul>
    {:else if block.type === 'Quote'}
      <blockquote>{@render blocks(block.blocks)}</blockquote>
    {:else if block.type === 'Columns'}
      <table>
        <tbody>
          {#each block.rows as cells, row (row)}
            <tr>
              {#each cells as spans, index (index)}
                <svelte:element this={row ? 'td' : 'th'}><NoteSpans {spans} {links} /></svelte:element>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {:else}
      <hr />
    {/if}
  {/each}
{/snippet}

<div class={['note', { 'run-on': runOn }]}>{@render blocks(note.blocks)}</div>

<style>
  .note > * + *,
  blockquote > * + * {
    margin-top: var(--paragraph-gap, 0.5em);
  }

  p + p,
  li + li {
    margin-top: var(--line-gap, 0.15em);
  }

  .run-on,
  .run-on > .paragraph:first-child,
  .run-on > .paragraph:first-child > :first-child {
    display: inline;
  }

  .heading {
    font: 600 1.1em/1.2 var(--font-display);
  }

  li {
    display: flex;
    gap: 0.4em;
  }

  li > div {
    min-width: 0;
  }

  .marker {
    flex: none;
    min-width: 0.6em;
  }

  blockquote {
    margin: 0;
    padding-left: 0.6em;
    border-left: 2px solid var(--line-strong);
  }

  table {
    border-collapse: collapse;
  }

  th,
  td {
    padding: 0.1em 0.7em 0.1em 0;
    border-bottom: 1px solid var(--line);
    text-align: left;
    vertical-align: top;
    overflow-wrap: anywhere;
  }

  hr {
    margin-bottom: 0;
    border: 0;
    border-top: 1px solid var(--line-strong);
  }
</style>
