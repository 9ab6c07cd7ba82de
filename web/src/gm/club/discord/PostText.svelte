<!-- @component A post's text, and any picture, much as Discord shows them. -->
<script lang="ts">
  import { postLines } from './lines';

  const { text, picture = null }: { text: string; picture?: string | null } = $props();
</script>

<blockquote>
  {#each postLines(text) as line, index (index)}<p class={{ bold: line.bold }}>{line.text}</p>{/each}
  {#if picture}<img alt="The route, on the map as the group knows it" src={picture} />{/if}
</blockquote>

<style>
  blockquote {
    margin: 0;
    padding: 0.6rem 0.9rem;
    border-left: 4px solid var(--accent);
    border-radius: var(--radius);
    background: var(--paper);
    overflow-wrap: anywhere;
  }

  p {
    min-height: 0.6em;
  }

  .bold {
    font-weight: 600;
  }

  img {
    max-width: 100%;
    max-height: 20rem;
    margin-top: 0.6rem;
  }
</style>
