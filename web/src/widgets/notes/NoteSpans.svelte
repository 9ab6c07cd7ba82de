<!-- @component One line of a note. -->
<script lang="ts">
  import type { Note, Span } from '../../api/types';
  import NoteLink from './NoteLink.svelte';

  const { spans, links }: { spans: Span[]; links: Note['links'] } = $props();
  const linkOf = $derived(new Map(Object.entries(links)));
</script>

{#snippet words({ text, url, mention }: Span)}
  {const link = $derived(linkOf.get(mention))}
  {#if url}
    <a href={url} title={url} target="_blank" rel="noopener noreferrer">{text}</a>
  {:else if link}
    <NoteLink {link} {text} />
  {:else}
    {text}
  {/if}
{/snippet}

{#each spans as span, index (index)}
  {const { bold, italic, struck, code } = $derived(span)}
  <svelte:element this={bold ? 'strong' : 'span'} class={{ italic, struck, code }}>
    {@render words(span)}
  </svelte:element>
{/each}

<style>
  /* Text that is read aloud is in italics already, so what it stresses stands upright. */
  .italic {
    font-style: var(--stress, italic);
  }

  .struck {
    text-decoration: line-through;
  }

  .code {
    font: 0.9em monospace;
    white-space: pre-wrap;
  }
</style>
