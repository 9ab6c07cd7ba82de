<!-- @component A picture about to become a map. The server opens it first, and looks for a grid on it. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import { Fetched } from '../../../api/fetched.svelte';
  import { useViewer } from '../../../api/viewer.svelte';
  import TitleBar from '../../../widgets/controls/TitleBar.svelte';
  import Warning from '../../../widgets/controls/Warning.svelte';
  import ImportFileButton from '../importing/ImportFileButton.svelte';
  import { contentOf } from '../importing/upload';
  import PictureAlignment from './PictureAlignment.svelte';

  const props: { file: File; onclose: () => void } = $props();
  const file = untrack(() => props.file);
  const viewer = useViewer();

  const uploaded = new Fetched(() => async () => {
    const upload = { filename: file.name, content: await contentOf(file) };
    return { upload, study: await viewer.ask('import/picture/study', upload) };
  });
</script>

{#if uploaded.value}
  <PictureAlignment {...uploaded.value} onclose={props.onclose} />
{:else}
  <section class="stack" aria-label="Import">
    <TitleBar title="A picture as a map" onclose={props.onclose} />
    {#if uploaded.problem}
      <Warning urgent text={uploaded.problem} />
      <ImportFileButton />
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
