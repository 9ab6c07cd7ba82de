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
  import Toast from '../../widgets/page/Toast.svelte';
  import QuestionQueue from '../../widgets/questions/QuestionQueue.svelte';
  import Alerts from '../Alerts.svelte';
  import BoardTab from '../BoardTab.svelte';
  import MeTab from '../MeTab.svelte';
  import PhoneFrame from '../PhoneFrame.svelte';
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
  /** Counts the goals sent from the map, so that a board which is showing reads its draft again. */
  let plans = $state(0);

  const now = $derived(viewer.view.now);
  const isBeside = (name: string) => wide.current && ALWAYS_BESIDE.includes(name);
  const tab = $derived(isBeside(picked) ? 'Home' : picked);
  const shows = (name: string) => tab === name || isBeside(name);

  function read(outing: string): void {
    reading = outing;
    picked = 'Stories';
  }

  function plan(): void {
    plans++;
    picked = 'Board';
  }

  provideFollow((link) => {
    if (link.type !== 'ToPlace') return;
    if (!wide.current) picked = 'Map';
    viewer.goTo(link.place);
  });

  // A place that was picked here is not to be found picked at the table.
  $effect(() => () => void (viewer.selected = null));
</script>

<PhoneFrame wide={wide.current} banners={props.switcher}>
  {#snippet passing()}<Toast logShown={false} inline />{/snippet}
  {#if now?.home}
    {#if !ALWAYS_BESIDE.includes(tab)}
      {#key tab}
        <div class="page scroll">
          {#if tab === 'Home'}<Town {now} home={now.home} onread={read} />{/if}
          {#if tab === 'Board'}{#key plans}<BoardTab />{/key}{/if}
          {#if tab === 'Stories'}<Stories outings={now.home.outings} bind:reading />{/if}
        </div>
      {/key}
    {/if}
    {#if shows('Map')}<div class="map"><PooledMap {now} maps={now.home.maps} onplan={plan} /></div>{/if}
    {#if shows('Me')}<div class="me scroll"><MeTab {now}>{@render props.children?.()}</MeTab></div>{/if}
    <div class="queue">
      <Alerts newsShown={false} />
      <QuestionQueue waiting={now.waiting} />
      <TabBar tabs={TABS.filter(({ name }) => !isBeside(name))} current={tab} onpick={(name) => (picked = name)} />
    </div>
  {/if}
</PhoneFrame>
