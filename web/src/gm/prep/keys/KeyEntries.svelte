<!-- @component The entries of a map's key, laid out for reading and printing. -->
<script lang="ts">
  import type { KeyedPlace } from '../../../api/types';

  const { entries }: { entries: KeyedPlace[] } = $props();
</script>

<div class="entries">
  {#each entries as { id, place, ground, name, text, gm_text, visibility, found } (id)}
    <article aria-label="{place} {name}">
      <h3><span class="place">{place}</span> {name}</h3>
      <p class="eyebrow">{[ground, found ? 'found' : visibility].filter(Boolean).join(' · ')}</p>
      {#if text}<p class="aloud">{text}</p>{/if}
      {#if gm_text}<p>{gm_text}</p>{/if}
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

  p {
    margin-top: 0.2rem;
    white-space: pre-line;
  }

  .aloud {
    padding-left: 0.6rem;
    border-left: 2px solid var(--line-strong);
    font: italic 1.05em/1.3 var(--font-display);
  }
</style>
