<!-- @component The viewer's map, with its groups and the route in hand. The drawing code loads when first shown. -->
<script lang="ts">
  import { fetchLive } from '../../api/fetched.svelte';
  import type { Screen } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import type { Mode } from '../../map/board';
  import type { Pen } from '../../map/drawing/gestures';
  import { kindOf } from '../../map/kinds';
  import type { Point } from '../../map/plane';
  import ReachSwitch from './ReachSwitch.svelte';
  import { figuresOf, groupsOn, tokensOf } from './tokens';

  interface Props {
    mode: Mode;
    turn?: Screen['turn'];
    numbered?: boolean;
    /** Whether the factions' territory is drawn, for a viewer who is sent any. */
    showsTerritory?: boolean;
    onpick?: (label: string) => void;
    /** The tool in hand. While there is one, a drag draws. */
    pen?: Pen | null;
    /** Called when a place has been dragged, on a kind of map that allows it. */
    onmove?: (label: string, to: Point) => void;
  }

  const { mode, turn, numbered, showsTerritory, onpick, pen, onmove }: Props = $props();
  const viewer = useViewer();
  const { view } = viewer;
  const loading = import('../../map/MapView.svelte');

  let shown = $state<{ focus: (label: string) => void }>();

  /** Bring a place to the middle. */
  export function focus(label: string): void {
    shown?.focus(label);
  }

  const kind = $derived(view.map && kindOf(view.map));
  const group = $derived(view.now?.group);
  const groups = $derived(view.map && view.now ? groupsOn(view.map.id, view.now) : []);
  /** The group's status, if the group is on the map that is shown. */
  const status = $derived(group?.map === view.map?.id ? view.now?.status : undefined);
  const tokens = $derived(kind?.tactical ? [] : tokensOf(groups, group?.id));
  const figures = $derived(kind?.tactical ? figuresOf(groups, status?.reach?.who ?? view.now?.me) : []);
  const journey = $derived(status?.cards.find((card) => card.route.length));
  const planned = $derived(viewer.previewed ?? (status && viewer.requested));
  const offersReach = $derived(mode !== 'screen' && kind?.overland === true && status !== undefined);
  const far = fetchLive(viewer, 'look', () => (offersReach && viewer.showsReach ? { slot: 'reach' as const } : null));
  const tile = (level: number, x: number, y: number) => viewer.ask('tile', { level, x, y });
</script>

{#await loading then { default: MapView }}
  {#if view.map}
    <MapView
      bind:this={shown}
      map={view.map}
      chunks={view.chunks}
      markers={view.markers}
      selected={viewer.selected}
      route={planned?.route ?? journey?.route}
      followers={planned?.followers}
      nights={planned?.nights}
      pings={viewer.pings}
      pulled={viewer.pulled}
      sight={view.now?.sight}
      reach={status?.reach?.costs}
      shaded={far.value?.reach}
      roamers={view.now?.behind?.roamers}
      territories={showsTerritory ? view.now?.behind?.territories : []}
      {tokens}
      {figures}
      {tile}
      {mode}
      {turn}
      {numbered}
      {onpick}
      {pen}
      onmove={kind?.hasMovablePlaces ? onmove : undefined}
    >
      {#if offersReach}<ReachSwitch reach={far.value?.reach} problem={far.problem} />{/if}
    </MapView>
  {/if}
{:catch}
  <p role="alert">The map could not be loaded. <button onclick={() => location.reload()}>Try again</button></p>
{/await}

<style>
  p {
    padding: 1rem;
  }
</style>
