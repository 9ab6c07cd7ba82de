<!-- @component One day's story: its paragraphs, each followed by what was read aloud at that point. -->
<script lang="ts">
  import Hidden from '~icons/lucide/eye-off';

  import type { Passage } from '../../api/types';
  import NoteView from '../notes/NoteView.svelte';

  const { story }: { story: Passage[] } = $props();
</script>

{#each story as { sentences, aloud, secret }, index (index)}
  <p class={{ secret }}>
    {#if secret}<Hidden role="img" aria-label="Secret:" />{/if}
    {sentences.join(' ')}
  </p>
  {#if aloud.length}<div class="aside aloud"><NoteView note={{ blocks: aloud, links: {} }} /></div>{/if}
{/each}

<style>
  .aloud {
    --stress: normal;
    padding-left: 0.75rem;
  }

  .secret {
    color: var(--secret);
  }

  .secret :global(svg) {
    vertical-align: -0.12em;
  }
</style>
