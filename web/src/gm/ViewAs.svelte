<!-- @component Exactly what a player or the TV is sent, under a bar that leads back. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Eye from '~icons/lucide/eye';

  import { Viewer } from '../api/viewer.svelte';
  import Phone from '../player/Phone.svelte';
  import { type Guise, useWorkspace } from './workspace.svelte';

  const props: { key: string; guise: Guise } = $props();
  const { key, guise } = untrack(() => props);
  const workspace = useWorkspace();

  const viewer = 'character' in guise ? new Viewer(key, 'onlooker', { character: guise.character }) : null;
  $effect(() => viewer?.connect());
</script>

<section class="spread" aria-label="Viewing as">
  <p><Eye aria-hidden="true" /> <span>Viewing as <b>{guise.name}</b>. Nothing can be changed from here.</span></p>
  <button onclick={() => (workspace.guise = null)} {@attach (button) => button.focus()}>Back to my screen</button>
</section>
{#if viewer}
  <Phone {viewer} />
{:else if 'link' in guise}
  <main>
    <h1 class="unseen">The TV</h1>
    <iframe title="The TV" src={guise.link}></iframe>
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
