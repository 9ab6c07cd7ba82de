<!-- @component A player's screen or the TV, exactly as it is sent to them, under a bar that leads back to the GM's. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Eye from '~icons/lucide/eye';

  import { Viewer } from '../api/viewer.svelte';
  import CharacterScreen from '../player/CharacterScreen.svelte';
  import { useWorkspace, type ViewAsTarget } from './workspace.svelte';

  const props: { key: string; viewingAs: ViewAsTarget } = $props();
  const { key, viewingAs } = untrack(() => props);
  const workspace = useWorkspace();

  const viewer = 'character' in viewingAs ? new Viewer(key, 'onlooker', { character: viewingAs.character }) : null;
  $effect(() => viewer?.connect());
</script>

<section class="spread" aria-label="Viewing as">
  <p><Eye aria-hidden="true" /> <span>Viewing as <b>{viewingAs.name}</b>. Nothing can be changed from here.</span></p>
  <button onclick={() => (workspace.viewingAs = null)} {@attach (button) => button.focus()}>Back to my screen</button>
</section>
{#if viewer}
  <CharacterScreen {viewer} />
{:else if 'link' in viewingAs}
  <main>
    <h1 class="unseen">The TV</h1>
    <iframe title="The TV" src={viewingAs.link}></iframe>
  </main>
{/if}

<style>
  section {
    padding: 0.35rem 1rem;
    background: var(--secret);
    color: var(--sheet);
  }

  p {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }

  button {
    flex: none;
    outline-color: var(--sheet);
  }

  main {
    display: flex;
    flex: 1;
  }

  iframe {
    flex: 1;
    border: 0;
  }
</style>
