<!-- @component One character's screen, filling its parent: three tabs, which sit side by side where there is room. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import Compass from '~icons/lucide/compass';
  import Atlas from '~icons/lucide/map';
  import Snowflake from '~icons/lucide/snowflake';
  import Person from '~icons/lucide/user';

  import { provideViewer, type Viewer } from '../api/viewer.svelte';
  import Clock from '../widgets/Clock.svelte';
  import Lost from '../widgets/Lost.svelte';
  import Queue from '../widgets/Queue.svelte';
  import Remark from '../widgets/Remark.svelte';
  import StepButton from '../widgets/StepButton.svelte';
  import MapTab from './MapTab.svelte';
  import MeTab from './MeTab.svelte';
  import NowTab from './NowTab.svelte';

  /** `children` go at the foot of Me. */
  const props: { viewer: Viewer; switcher?: Snippet; children?: Snippet } = $props();
  const viewer = provideViewer(untrack(() => props.viewer));

  const TABS = [
    { name: 'Now', Picture: Compass },
    { name: 'Map', Picture: Atlas },
    { name: 'Me', Picture: Person },
  ];
  const wide = new MediaQuery('min-width: 1000px');
  let tab = $state('Now');

  const now = $derived(viewer.view.now);
  const me = $derived(now?.group?.members.find(({ id }) => id === now.me));
  const shows = (name: string) => wide.current || tab === name;
</script>

<svelte:head><title>{me ? `${me.name} · ` : ''}Wending</title></svelte:head>

<div class={['phone', { wide: wide.current }]}>
  <header>
    <Lost connection={viewer.connection} />
    <div class="spread top">
      <h1>{me?.name ?? now?.campaign ?? 'Wending'}</h1>
      {#if now?.undo}<StepButton way="undo" step={now.undo} />{/if}
      {#if now?.group}<div class="small"><Clock group={now.group} /></div>{/if}
    </div>
    {@render props.switcher?.()}
    {#if now?.frozen}<p class="frozen" role="status"><Snowflake aria-hidden="true" />The GM has frozen play.</p>{/if}
  </header>
  {#if now}
    <main>
      {#if shows('Now')}<div class="now scroll"><NowTab {now} /></div>{/if}
      {#if shows('Map')}<div class="map"><MapTab /></div>{/if}
      {#if shows('Me')}<div class="me scroll"><MeTab {now}>{@render props.children?.()}</MeTab></div>{/if}
      <div class="queue"><Queue waiting={now.waiting} /></div>
    </main>
    {#if !wide.current}
      <nav aria-label="Tabs">
        {#each TABS as { name, Picture } (name)}
          <button aria-current={tab === name ? 'page' : undefined} onclick={() => (tab = name)}>
            <Picture aria-hidden="true" />{name}
          </button>
        {/each}
      </nav>
    {/if}
  {/if}
  <Remark logShown={shows('Now')} />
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

  .top {
    min-height: 3rem;
    padding: 0 1rem;
  }

  h1 {
    flex: 1;
    overflow: hidden;
    font-size: 1.3rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .frozen {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5rem;
    padding: 0.3rem;
    background: var(--ink);
    color: var(--sheet);
  }

  main {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    min-height: 0;
  }

  .now,
  .me {
    padding: 0.85rem 1rem 1.5rem;
  }

  .wide main {
    grid-template: 'now map me' minmax(0, 1fr) 'queue map me' auto / 22rem minmax(0, 1fr) 22rem;
  }

  .wide .map {
    grid-area: map;
    border: solid var(--line);
    border-width: 0 1px;
  }

  .wide .me {
    grid-area: me;
  }

  nav {
    display: flex;
    padding-bottom: env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
  }

  nav button {
    flex: 1;
    min-height: 3.25rem;
    border: 0;
    border-radius: 0;
    background: none;
    color: var(--ink-soft);
    outline-offset: -3px;
  }

  nav [aria-current] {
    box-shadow: inset 0 3px var(--accent);
    color: var(--accent);
    font-weight: 600;
  }
</style>
