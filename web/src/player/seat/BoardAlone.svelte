<!-- @component The board as a whole page, for a player whose character has no tabs any more. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Back from '~icons/lucide/arrow-left';

  import { provideViewer, type Viewer } from '../../api/viewer.svelte';
  import { provideFollow } from '../../widgets/notes/follow';
  import Toast from '../../widgets/page/Toast.svelte';
  import BoardTab from '../BoardTab.svelte';

  const props: { viewer: Viewer; onback: () => void } = $props();
  const viewer = provideViewer(untrack(() => props.viewer));

  provideFollow(() => viewer.toastError('Play someone new to follow this link.'));
</script>

<main class="stack">
  <div class="spread">
    <h1>Between games</h1>
    <button onclick={props.onback}><Back aria-hidden="true" />Back</button>
  </div>
  <BoardTab />
  <Toast logShown={false} />
</main>

<style>
  main {
    max-width: 36rem;
    margin: 0 auto;
    padding: 1rem;
  }

  h1 {
    font-size: 1.3rem;
  }
</style>
