<!-- @component The viewer's map, with its groups and the route in hand. The drawing code loads when first shown. -->
<script lang="ts">
  import { fetchLive } from '../../api/fetched.svelte';
  import type { Screen } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import type { Pen } from '../../map/drawing/gestures';
  import type { Point } from '../../map/plane';
  import ReachSwitch from './ReachSwitch.svelte';

  interface Props {
    mode: 'gm' | 'player' | 'screen';
    turn?: Screen['turn'];
    onpick?: (label: string) => void;
    /** While one is in hand, a drag draws. */
    pen?: Pen | null;
    /** While this is given, a zone can be dragged. */
    onmove?: (label: string, to: Point) => void;
  }

  const { mode, turn, onpick, pen, onmove }: Props = $props();
  const viewer = useViewer();
  const { view } = viewer;
  const loading = import('../../map/MapView.svelte');

  let shown = $state<{ focus: (label: string) => void }>();

  /** Bring a place to the middle. */
  export function focus(label: string): void {
    shown?.focus(label);
  }

  const group = $derived(view.now?.group);
  const groups = $derived(
    (view.now?.behind?.groups ?? (view.now && group ? [group, ...view.now.company] : [])).filter(
      ({ map }) => map === view.map?.id,
    ),
  );
  const squares = $derived(view.map?.kind === 'square');
  const reach = $derived(group?.map === view.map?.id ? view.now?.status.reach : null);
  const overland = $derived(mode !== 'screen' && view.map?.kind === 'hex' && group?.map === view.map.id);
  const far = fetchLive(viewer, 'look', () => (overland && viewer.showsReach ? { slot: 'reach' as const } : null));
  const tokens = $derived(
    groups.flatMap(({ id, name, place, believes }) =>
      place && !squares ? [{ id, name, label: place, believes, active: id === group?.id }] : [],
    ),
  );
  const figures = $derived(
    groups
      .flatMap(({ members }) => (squares ? members : []))
      .flatMap(({ id, name, place, size, kind }) =>
        place ? [{ id, name, label: place, size, kind, active: id === (reach?.who ?? view.now?.me) }] : [],
      ),
  );
  const tile = (level: number, x: number, y: number) => viewer.ask('tile', { level, x, y });
  const journey = $derived(
    group?.map === view.map?.id ? view.now?.status.cards.find((card) => card.route.length) : undefined,
  );
</script>

{#await loading then { default: MapView }}
  {#if view.map}
    <MapView
      bind:this={shown}
      map={view.map}
      chunks={view.chunks}
      markers={view.markers}
      selected={viewer.selected}
      route={viewer.previewed?.route ?? journey?.route}
      followers={viewer.previewed?.followers}
      nights={viewer.previewed?.nights}
      pings={viewer.pings}
      pulled={viewer.pulled}
      sight={view.now?.sight}
      reach={reach?.costs}
      shaded={far.value?.reach}
      {tokens}
      {figures}
      {tile}
      {mode}
      {turn}
      {onpick}
      {pen}
      {onmove}
    >
      {#if overland}<ReachSwitch reach={far.value?.reach} problem={far.problem} />{/if}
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
