<!-- @component The screen of a character who waits at home. On a laptop the map and Me stand beside the other tabs. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import Book from '~icons/lucide/book-open';
  import Calendar from '~icons/lucide/calendar-days';
  import House from '~icons/lucide/house';
  import Atlas from '~icons/lucide/map';
  import Person from '~icons/lucide/user';

  import { provideViewer, type Viewer } from '../../api/viewer.svelte';
  import { provideFollow } from '../../widgets/notes/follow';
  import ConnectionLost from '../../widgets/page/ConnectionLost.svelte';
  import Toast from '../../widgets/page/Toast.svelte';
  import QuestionQueue from '../../widgets/questions/QuestionQueue.svelte';
  import Alerts from '../Alerts.svelte';
  import BoardTab from '../BoardTab.svelte';
  import MeTab from '../MeTab.svelte';
  import PhoneHeader from '../PhoneHeader.svelte';
  import TabBar from '../TabBar.svelte';
  import PooledMap from './PooledMap.svelte';
  import Stories from './Stories.svelte';
  import Town from './Town.svelte';

  /** `children` go at the foot of Me. */
  const props: { viewer: Viewer; switcher?: Snippet; children?: Snippet } = $props();
  const viewer = provideViewer(untrack(() => props.viewer));

  const TABS = [
    { name: 'Home', Picture: House },
    { name: 'Map', Picture: Atlas },
    { name: 'Board', Picture: Calendar },
    { name: 'Stories', Picture: Book },
    { name: 'Me', Picture: Person },
  ];
  const ALWAYS_BESIDE = ['Map', 'Me'];

  const wide = new MediaQuery('min-width: 1000px');
  let picked = $state('Home');
  /** The id of the outing whose story is open. */
  let reading = $state<string | null>(null);

  const now = $derived(viewer.view.now);
  const me = $derived(now?.group?.members[0]);
  const isBeside = (name: string) => wide.current && ALWAYS_BESIDE.includes(name);
  const tab = $derived(isBeside(picked) ? 'Home' : picked);
  const shows = (name: string) => tab === name || isBeside(name);

  function read(outing: string): void {
    reading = outing;
    picked = 'Stories';
  }

  provideFollow((link) => {
    if (link.type !== 'ToPlace') return;
    if (!wide.current) picked = 'Map';
    viewer.goTo(link.place);
  });

  // A place that was picked here is not to be found picked at the table.
  $effect(() => () => void (viewer.selected = null));
</script>

<svelte:head><title>{me ? `${me.name} at home · ` : ''}Wending</title></svelte:head>

<div class={['home', { wide: wide.current }]}>
  <header>
    <ConnectionLost connection={viewer.connection} />
    <PhoneHeader {now} {me} />
    {@render props.switcher?.()}
  </header>
  {#if now?.home}
    <main>
      {#if !ALWAYS_BESIDE.includes(tab)}
        {#key tab}
          <div class="page scroll">
            {#if tab === 'Home'}<Town {now} home={now.home} onread={read} />{/if}
            {#if tab === 'Board'}<BoardTab />{/if}
            {#if tab === 'Stories'}<Stories outings={now.home.outings} bind:reading />{/if}
          </div>
        {/key}
      {/if}
      {#if shows('Map')}<div class="map"><PooledMap {now} maps={now.home.maps} /></div>{/if}
      {#if shows('Me')}<div class="me scroll"><MeTab {now}>{@render props.children?.()}</MeTab></div>{/if}
      <div class="foot">
        <Alerts newsShown={false} />
        <QuestionQueue waiting={now.waiting} />
        <TabBar tabs={TABS.filter(({ name }) => !isBeside(name))} current={tab} onpick={(name) => (picked = name)} />
      </div>
      <div class="passing"><Toast logShown={false} inline /></div>
    </main>
  {/if}
</div>

<style>
  .home {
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

  .passing {
    position: absolute;
    z-index: 10;
    inset: 0.5rem 0.6rem auto;
    max-width: 24rem;
    margin-inline: auto;
    pointer-events: none;
  }

  .page,
  .me {
    padding: 0.85rem 1rem 1.5rem;
  }

  .wide main {
    grid-template: 'foot map me' auto 'page map me' minmax(0, 1fr) / 24rem minmax(0, 1fr) 21rem;
  }

  .wide .page {
    grid-area: page;
  }

  .wide .foot {
    grid-area: foot;
    margin-top: -1px;
    border-bottom: 1px solid var(--line);
  }

  .wide .map {
    grid-area: map;
    border: solid var(--line);
    border-width: 0 1px;
  }

  .wide .me {
    grid-area: me;
  }
</style>
