<!-- @component The Map tab: the known map or its exits in words, above the place picked or what is at hand. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import List from '~icons/lucide/list';

  import type { Now } from '../api/types';
  import { useViewer } from '../api/viewer.svelte';
  import { kindOf } from '../map/kinds';
  import LiveMap from '../widgets/liveMap/LiveMap.svelte';
  import PlacePanel from '../widgets/panels/PlacePanel.svelte';
  import TurnBanner from '../widgets/status/TurnBanner.svelte';
  import AtHand from './AtHand.svelte';
  import Exits from './Exits.svelte';

  /** The map is `alone` where the Now tab is not beside it. `children` go in the picked place's panel. */
  const { now, alone, children }: { now: Now; alone: boolean; children?: Snippet } = $props();
  const viewer = useViewer();
  let listed = $state(false);

  let map = $state<LiveMap>();
  let height = $state(0);

  const showsAtHand = $derived(alone && viewer.view.map !== null && kindOf(viewer.view.map).tactical);
  const asked = $derived(now.waiting.some(({ questions }) => questions.length));
  const mine = $derived(showsAtHand ? now.group?.members.find(({ id }) => id === now.me)?.place : null);
  const pick = (label: string) => (viewer.selected = label);

  $effect(() => {
    if (viewer.pulled) listed = false;
  });

  // The sheet takes its room from the map, which could leave the place just picked, or my token, out of sight.
  $effect(() => {
    const standing = mine;
    const label = height && (untrack(() => viewer.selected) ?? standing);
    if (!label) return;
    const frame = requestAnimationFrame(() => map?.focus(label));
    return () => cancelAnimationFrame(frame);
  });
</script>

<section aria-label="Map">
  {#if viewer.view.map}
    <div class={['land', { listed, short: showsAtHand }]} bind:clientHeight={height}>
      <button aria-pressed={listed} onclick={() => (listed = !listed)}><List aria-hidden="true" />Exits</button>
      {#if listed}
        <div class="scroll"><Exits map={viewer.view.map} onpick={pick} /></div>
      {:else}
        <LiveMap bind:this={map} mode="player" onpick={pick} />
        {#if showsAtHand && viewer.selected}<div class="turn small"><TurnBanner /></div>{/if}
      {/if}
    </div>
    {#if viewer.selected}
      <div class="scroll sheet">
        {#key viewer.selected}<PlacePanel label={viewer.selected} {children} />{/key}
      </div>
    {:else if showsAtHand && !asked}
      <div class="scroll sheet"><AtHand {now} /></div>
    {/if}
  {:else}
    <p class="aside">There is no map yet.</p>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    height: 100%;
    background: var(--paper);
  }

  .land {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  button {
    position: absolute;
    z-index: 1;
    top: 10px;
    left: 10px;
    box-shadow: var(--shadow);
  }

  .turn {
    position: absolute;
    bottom: 6px;
    left: 10px;
    pointer-events: none;
  }

  /* In a short map the zoom buttons would hide the side of the room, and fingers can pinch. */
  @media (pointer: coarse) {
    .short {
      --zoom-buttons: none;
    }
  }

  .listed {
    padding-top: calc(var(--tap) + 16px);
  }

  /* A fixed height, so that nothing moves under a thumb as the preview arrives. */
  .sheet {
    flex: none;
    height: min(46%, 19rem);
    padding: 0.7rem 1rem 1rem;
    border-top: 1px solid var(--line-strong);
    background: var(--sheet);
  }

  p {
    margin: auto;
  }
</style>
