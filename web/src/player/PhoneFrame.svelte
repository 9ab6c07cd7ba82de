<!--
  @component
  The frame of a character's screen. Its `children` are the tabs on show, whose classes are `page`, `map` and `me`,
  and then a `queue`. When it is `wide` they stand side by side.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import { useViewer } from '../api/viewer.svelte';
  import ConnectionLost from '../widgets/page/ConnectionLost.svelte';
  import PhoneHeader from './PhoneHeader.svelte';

  interface Props {
    wide: boolean;
    /** What goes under the character's name. */
    banners?: Snippet;
    /** What is shown for a moment. */
    passing: Snippet;
    children: Snippet;
  }

  const { wide, banners, passing, children }: Props = $props();
  const viewer = useViewer();
  const now = $derived(viewer.view.now);
  const me = $derived(now?.group?.members.find(({ id }) => id === now.me));
</script>

<svelte:head><title>{me ? `${me.name} · ` : ''}Wending</title></svelte:head>

<div class={['phone', { wide }]}>
  <header>
    <ConnectionLost connection={viewer.connection} />
    <PhoneHeader {now} {me} />
    {@render banners?.()}
  </header>
  {#if now}
    <main>
      {@render children()}
      <div class="passing">{@render passing()}</div>
    </main>
  {/if}
</div>

<style>
  .phone {
    display: flex;
    flex-direction: column;
    height: 100%;
    min-height: 0;
    background: var(--sheet);
  }

  header {
    border-bottom: 1px solid var(--line);
  }

  main {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    min-height: 0;
  }

  /* It lies over the top of the tab, clear of the health and the tabs. */
  .passing {
    position: absolute;
    z-index: 10;
    inset: 0.5rem 0.6rem auto;
    max-width: 24rem;
    margin-inline: auto;
    pointer-events: none;
  }

  main > :global(.page),
  main > :global(.me) {
    padding: 0.85rem 1rem 1.5rem;
  }

  .wide main {
    grid-template: 'page map me' minmax(0, 1fr) 'queue map me' auto / 22rem minmax(0, 1fr) 22rem;
  }

  .wide main > :global(.map) {
    grid-area: map;
    border: solid var(--line);
    border-width: 0 1px;
  }

  .wide main > :global(.me) {
    grid-area: me;
  }
</style>
