<!-- @component A picture about to become a map. The server opens it first, and looks for a grid on it. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import { Fetched } from '../../../api/fetched.svelte';
  import { useViewer } from '../../../api/viewer.svelte';
  import Heading from '../../../widgets/Heading.svelte';
  import Warning from '../../../widgets/Warning.svelte';
  import MapFile from '../MapFile.svelte';
  import { contentOf } from '../upload';
  import PictureMap from './PictureMap.svelte';

  const props: { file: File; onclose: () => void } = $props();
  const file = untrack(() => props.file);
  const viewer = useViewer();

  const opened = new Fetched(() => async () => {
    const upload = { filename: file.name, content: await contentOf(file) };
    return { upload, study: await viewer.ask('import/picture/study', upload) };
  });
</script>

{#if opened.value}
  <PictureMap {...opened.value} onclose={props.onclose} />
{:else}
  <section class="stack" aria-label="Import">
    <Heading title="A picture as a map" onclose={props.onclose} />
    {#if opened.problem}
      <Warning urgent text={opened.problem} />
      <MapFile />
    {:else}
      <p class="aside">Reading {file.name}…</p>
    {/if}
  </section>
{/if}

<style>
  section {
    width: min(100%, 26rem);
    margin-inline: auto;
    padding: 2rem 1rem;
  }
</style>
