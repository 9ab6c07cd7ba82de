<!-- @component A handout's title, picture and text, at the size of the text around it. Key it by the handout's id. -->
<script lang="ts">
  import { Fetched } from '../../api/fetched.svelte';
  import type { Handout } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Warning from '../controls/Warning.svelte';
  import NoteView from '../notes/NoteView.svelte';

  const { handout }: { handout: Handout } = $props();
  const viewer = useViewer();

  // A picture that failed to arrive is asked for again when the connection is back.
  const wanted = $derived(viewer.connection === 'live' && handout.picture);
  const picture = new Fetched(() => (wanted ? () => viewer.ask('picture', {}) : null));
  let url = $state('');

  $effect(() => {
    if (!picture.value) return;
    const made = (url = URL.createObjectURL(picture.value));
    return () => URL.revokeObjectURL(made);
  });
</script>

<article aria-label="Handout">
  {#if handout.title}<h2>{handout.title}</h2>{/if}
  {#if picture.problem}<Warning text={picture.problem} />{/if}
  {#if url}<img src={url} alt={handout.title || 'A picture from the GM'} />{/if}
  {#if handout.note}<div><NoteView note={handout.note} /></div>{/if}
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.6em;
    min-height: 0;
  }

  h2 {
    font-size: 1.5em;
    text-align: center;
  }

  img {
    min-height: 0;
    max-width: 100%;
    max-height: var(--tallest, none);
    border-radius: var(--radius);
    object-fit: contain;
  }

  div {
    --stress: normal;
    --line-gap: 0;
    --paragraph-gap: 1em;
    max-width: var(--measure, 32em);
    font: italic 1.15em/1.35 var(--font-display);
    font-variant-numeric: lining-nums;
  }
</style>
