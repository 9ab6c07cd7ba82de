<!-- @component One character's screen, filling its parent: its tabs, which sit side by side where there is room. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import Calendar from '~icons/lucide/calendar-days';
  import Compass from '~icons/lucide/compass';
  import Atlas from '~icons/lucide/map';
  import Present from '~icons/lucide/presentation';
  import Snowflake from '~icons/lucide/snowflake';
  import Person from '~icons/lucide/user';

  import { provideViewer, type Viewer } from '../api/viewer.svelte';
  import { provideFollow, roll } from '../widgets/notes/follow';
  import Toast from '../widgets/page/Toast.svelte';
  import QuestionQueue from '../widgets/questions/QuestionQueue.svelte';
  import StillToRoll from '../widgets/rolls/StillToRoll.svelte';
  import DarknessBanner from '../widgets/status/DarknessBanner.svelte';
  import Alerts from './Alerts.svelte';
  import BoardTab from './BoardTab.svelte';
  import MapTab from './MapTab.svelte';
  import MeTab from './MeTab.svelte';
  import NowTab from './NowTab.svelte';
  import OwnRolls from './OwnRolls.svelte';
  import PhoneFrame from './PhoneFrame.svelte';
  import PhoneHandout from './PhoneHandout.svelte';
  import TabBar from './TabBar.svelte';

  /** `children` go at the foot of Me. */
  const props: { viewer: Viewer; switcher?: Snippet; children?: Snippet } = $props();
  const viewer = provideViewer(untrack(() => props.viewer));

  const TABS = [
    { name: 'Now', Picture: Compass },
    { name: 'Map', Picture: Atlas },
    { name: 'Board', Picture: Calendar },
    { name: 'Me', Picture: Person },
  ];
  const SHARING_A_COLUMN = ['Now', 'Board'];
  const wide = new MediaQuery('min-width: 1000px');
  let tab = $state('Now');

  const now = $derived(viewer.view.now);
  /** The id of the handout that was put away. */
  let closedHandout = $state<string>();
  const handout = $derived(now?.handout?.id === closedHandout ? null : now?.handout);
  const tabs = $derived(TABS.filter(({ name }) => name !== 'Board' || now?.board));
  const pointing = $derived(shows('Map') ? undefined : viewer.pings.at(-1));

  function shows(name: string): boolean {
    if (!wide.current) return !handout && tab === name;
    if (SHARING_A_COLUMN.includes(name)) return name === (tab === 'Board' ? 'Board' : 'Now');
    return !handout || name !== 'Map';
  }

  function switchTo(name: string): void {
    tab = name;
    closedHandout = now?.handout?.id;
  }

  provideFollow((link) => {
    if (link.type === 'ToRoll') void roll(viewer, link);
    if (link.type !== 'ToPlace') return;
    switchTo('Map');
    viewer.goTo(link.place);
  });

  $effect(() => {
    if (!viewer.pulled) return;
    // A pull with nobody behind it is a link that this player followed, whose place stays picked.
    if (viewer.pulled.who) viewer.selected = null;
    untrack(() => switchTo('Map'));
  });

  $effect(() => {
    if (pointing?.who)
      viewer.toast = { text: `${pointing.who} points at ${pointing.label} on the map.`, refused: false };
  });
</script>

<PhoneFrame wide={wide.current}>
  {#snippet banners()}
    {@render props.switcher?.()}
    <DarknessBanner />
    {#if now?.frozen}<p class="frozen" role="status"><Snowflake aria-hidden="true" />The GM has frozen play.</p>{/if}
    {#if now?.handout && !handout}
      <button class="again" onclick={() => (closedHandout = undefined)}>
        <Present aria-hidden="true" /><span>Look again: {now.handout.title || 'from the GM'}</span>
      </button>
    {/if}
  {/snippet}
  {#snippet passing()}
    <OwnRolls />
    <Toast logShown={shows('Now')} inline />
  {/snippet}
  {#if now}
    {#if shows('Now')}<div class="page scroll"><NowTab {now} /></div>{/if}
    {#if shows('Board')}<div class="page scroll"><BoardTab /></div>{/if}
    {#if shows('Map')}<div class="map"><MapTab {now} alone={!wide.current} /></div>{/if}
    {#if handout}<div class="map"><PhoneHandout {handout} onclose={() => switchTo(tab)} /></div>{/if}
    {#if shows('Me')}<div class="me scroll">
        <MeTab {now}>{@render props.children?.()}</MeTab>
      </div>{/if}
    <div class="queue">
      <Alerts newsShown={shows('Now')} />
      {#if !viewer.view.bulletins.justLanded}<StillToRoll />{/if}
      <QuestionQueue waiting={now.waiting} />
      {#if wide.current && now.board}
        <TabBar
          tabs={TABS.filter(({ name }) => SHARING_A_COLUMN.includes(name))}
          current={shows('Board') ? 'Board' : 'Now'}
          onpick={(name) => (tab = name)}
        />
      {:else if !wide.current}
        <TabBar {tabs} current={handout ? null : tab} onpick={switchTo} />
      {/if}
    </div>
  {/if}
</PhoneFrame>

<style>
  .frozen {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5rem;
    padding: 0.3rem;
    background: var(--ink);
    color: var(--sheet);
  }

  .again {
    display: flex;
    width: 100%;
    border: 0;
    border-radius: 0;
    background: var(--accent-pale);
    outline-offset: -3px;
  }

  .again span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
