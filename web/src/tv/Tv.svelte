<!-- @component The TV's page, as the GM has set it: the group's map, a margin of news, and rolls as they land. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import { fetchLive } from '../api/fetched.svelte';
  import { provideViewer, Viewer } from '../api/viewer.svelte';
  import LiveMap from '../widgets/liveMap/LiveMap.svelte';
  import ConnectionLost from '../widgets/page/ConnectionLost.svelte';
  import MessagePage from '../widgets/page/MessagePage.svelte';
  import TitleBanner from '../widgets/page/TitleBanner.svelte';
  import DarknessBanner from '../widgets/status/DarknessBanner.svelte';
  import TurnBanner from '../widgets/status/TurnBanner.svelte';
  import TvHandout from './TvHandout.svelte';
  import TvMargin from './TvMargin.svelte';
  import TvRolls from './TvRolls.svelte';

  const { key }: { key: string } = $props();
  const viewer = provideViewer(untrack(() => new Viewer(key, 'onlooker')));
  const { view } = viewer;
  $effect(() => viewer.connect());

  const now = $derived(view.now);
  const blank = $derived(now?.screen?.blank ?? false);
  const turn = $derived(now?.screen?.turn ?? 0);
  const code = fetchLive(viewer, 'join-code', () => (now?.screen?.join_code ? {} : null));
</script>

{#if viewer.connection === 'revoked'}
  <MessagePage title="This link no longer works">
    <a class="button primary" href="/tv">Pair this TV again</a>
  </MessagePage>
{:else}
  <main class={{ blank }}>
    <div class={['land', { marginAtRight: turn === 90 || turn === 180 }]}>
      {#if !blank}<LiveMap mode="screen" {turn} />{/if}
    </div>
    <div class={['over', { sideways: turn % 180 }]} style:--turn="{turn}deg">
      <ConnectionLost connection={viewer.connection} />
      {#if blank}
        <h1 class="unseen">The screen is blank</h1>
      {:else if now?.group && view.map}
        <div class="beside"><TvMargin {now} group={now.group} across={turn % 180 !== 0} /></div>
        <div class="banners">
          <div class="dark"><DarknessBanner /></div>
          <div class="turn"><TurnBanner /></div>
        </div>
      {:else if now}
        <div class="cover"><TitleBanner title={now.campaign} line="The journey has yet to begin." /></div>
      {/if}
      {#if now?.handout && !blank}{#key now.handout.id}<TvHandout handout={now.handout} />{/key}{/if}
      {#if !blank}<div class="rolls"><TvRolls /></div>{/if}
      {#if code.value}
        <figure class="plaque">
          <img src={code.value.qr} alt="QR code of the link to join" />
          <figcaption>Scan to join</figcaption>
        </figure>
      {/if}
    </div>
  </main>
{/if}

<style>
  main {
    --margin: 36vmin;
    position: fixed;
    inset: 0;
    overflow: hidden;
    font-size: max(12px, 2.3vmin);
  }

  .blank {
    background: black;
  }

  /* The margin keeps to a short side of the screen: the readers' left, or their top if it is turned sideways. */
  .land {
    height: 100%;
    padding-left: var(--margin);
  }

  .marginAtRight {
    padding: 0 var(--margin) 0 0;
  }

  .beside {
    position: absolute;
    inset: 0 auto 0 0;
    width: var(--margin);
  }

  .sideways .beside {
    inset: 0 0 auto;
    width: auto;
    height: var(--margin);
  }

  .banners {
    position: absolute;
    inset: var(--map-top) 0 auto var(--map-left);
  }

  .rolls {
    position: absolute;
    inset: auto 1.4em 1.4em calc(var(--map-left) + 1.4em);
    display: flex;
    justify-content: center;
  }

  .over {
    --map-top: 0px;
    --map-left: var(--margin);
    position: absolute;
    top: 50%;
    left: 50%;
    width: 100vw;
    height: 100vh;
    transform: translate(-50%, -50%) rotate(var(--turn));
  }

  .sideways {
    --map-top: var(--margin);
    --map-left: 0px;
    width: 100vh;
    height: 100vw;
  }

  .dark {
    font-size: 1.8em;
  }

  .plaque {
    position: absolute;
    padding: 0.7em 1.1em;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--sheet);
    box-shadow: var(--shadow);
  }

  .turn {
    display: inline-block;
    margin: 1em;
    font-size: 1.2em;
  }

  .cover {
    display: grid;
    place-items: center;
    height: 100%;
  }

  figure {
    top: 1.7em;
    right: 1.7em;
    padding: 0.8em;
    font: 600 1.2em var(--font-display);
    text-align: center;
  }

  img {
    display: block;
    width: 32vmin;
    margin-bottom: 0.3em;
    background: white;
  }
</style>
