<!-- @component The entries of a map's key, laid out for reading and printing. -->
<script lang="ts">
  import type { KeyedPlace } from '../../../api/types';
  import NoteView from '../../../widgets/notes/NoteView.svelte';

  const { entries }: { entries: KeyedPlace[] } = $props();
</script>

<div class="entries">
  {#each entries as { id, place, ground, name, text_note, gm_note, visibility, found } (id)}
    <article aria-label="{place} {name}">
      <h3><span class="place">{place}</span> {name}</h3>
      <p class="eyebrow">{[ground, found ? 'found' : visibility].filter(Boolean).join(' · ')}</p>
      {#if text_note}<div class="aloud"><NoteView note={text_note} /></div>{/if}
      {#if gm_note}<div><NoteView note={gm_note} /></div>{/if}
    </article>
  {/each}
</div>

<style>
  .entries {
    columns: 19rem;
    column-gap: 2.5rem;
    column-rule: 1px solid var(--line);
  }

  article {
    padding-bottom: 1rem;
    break-inside: avoid;
  }

  .place {
    margin-right: 0.2em;
    color: var(--accent);
  }

  article > * + * {
    margin-top: 0.2rem;
  }

  .aloud {
    --stress: normal;
    padding-left: 0.6rem;
    border-left: 2px solid var(--line-strong);
    font: italic 1.05em/1.3 var(--font-display);
  }
</style>
