<!-- @component The map beside a faction's form. It shows the draft's territory, and fills in whichever blank asks. -->
<script lang="ts">
  import { Fetched } from '../../../api/fetched.svelte';
  import type { MapInfo, Place } from '../../../api/types';
  import { byKey } from '../../../api/view.svelte';
  import { useViewer } from '../../../api/viewer.svelte';
  import type { Pen } from '../../../map/drawing/gestures';
  import { kindOf } from '../../../map/kinds';
  import { useFactionDraft } from './draft.svelte';
  import { stroked } from './hexes';

  /** `number` is the faction's place among the campaign's. */
  const { maps, number }: { maps: MapInfo[]; number: number } = $props();
  const viewer = useViewer();
  const draft = useFactionDraft();
  const loading = import('../../../map/MapView.svelte');

  let section = $state<HTMLElement>();
  let picked = $state('');
  const ids = $derived([picked, draft.faction.seat?.map, viewer.view.map?.id, maps[0]?.id]);
  const of = $derived(ids.find((id) => maps.some((map) => map.id === id)) ?? '');
  const fetched = new Fetched(() => (of ? () => viewer.ask('map/whole', { of }) : null));
  const held = new Fetched(() => (of ? () => viewer.ask('factions/territory', { of }) : null));
  const whole = $derived(fetched.value);
  const chunks = $derived(byKey(whole?.chunks ?? []));

  const labelsOf = (places: (Place | null)[]) => places.flatMap((each) => (each?.map === of ? [each.label] : []));
  const pointed = $derived(labelsOf(draft.pointing?.places() ?? []));
  const territories = $derived.by(() => {
    const { name, territory, seat } = draft.faction;
    const own = { name, number, hexes: labelsOf(territory), seat: labelsOf([seat])[0] ?? null };
    return [...(held.value ?? []).filter((each) => each.number !== number), own];
  });
  const marked = $derived(
    draft.pointing?.kind === 'area' ? { who: '', costs: {}, bands: [], ringed: pointed, note: 'Marked' } : null,
  );

  function point(labels: string[]): void {
    const { pointing } = draft;
    const places = labels
      .filter((label) => whole && kindOf(whole.map).groundAt(chunks, label))
      .map((label) => ({ map: of, label }));
    if (!pointing || !places.length) return;
    if (pointing.kind === 'hex') {
      pointing.set(places);
      draft.pointing = null;
    } else {
      const before = pointing.places().filter(({ map }) => pointing.kind === 'area' || map === of);
      pointing.set(stroked(before, places));
    }
  }

  const brush: Pen = {
    gesture: 'stroke',
    kinds: [],
    plain: true,
    choose() {},
    use: async ({ at }) => point(at as string[]),
  };

  $effect(() => {
    if (draft.pointing) section?.scrollIntoView({ block: 'nearest' });
  });
</script>

<section aria-label="The faction on the map" bind:this={section}>
  {#if whole}
    {#await loading then { default: MapView }}
      <MapView
        map={whole.map}
        {chunks}
        markers={whole.markers}
        tokens={[]}
        mode="gm"
        {territories}
        shaded={marked}
        selected={draft.pointing?.kind === 'area' ? null : pointed[0]}
        route={draft.pointing?.kind === 'route' ? pointed : []}
        pen={draft.pointing?.kind === 'area' ? brush : null}
        tile={(level, x, y) => viewer.ask('tile', { level, x, y, map: whole.map.id })}
        onpick={(label) => point([label])}
      />
    {:catch}<p role="alert">The map could not be loaded.</p>{/await}
  {/if}
  {#if maps.length > 1}
    <select aria-label="Map" value={of} onchange={({ currentTarget }) => (picked = currentTarget.value)}>
      {#each maps as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  {/if}
  {#if draft.pointing}
    <div class="hint spread">
      <span role="status">{draft.pointing.hint}</span>
      {#if draft.pointing.optional && draft.pointing.places().length}
        <button type="button" onclick={() => draft.pointing?.set([])}>Clear</button>
      {/if}
      <button type="button" onclick={() => (draft.pointing = null)}>Done</button>
    </div>
  {/if}
</section>

<style>
  section {
    position: relative;
    min-height: 20rem;
    border-left: 1px solid var(--line);
    background: var(--paper);
  }

  select,
  .hint {
    position: absolute;
    left: 10px;
    box-shadow: var(--shadow);
  }

  select {
    top: 10px;
  }

  .hint span {
    flex: 1;
  }

  .hint {
    right: 10px;
    bottom: 10px;
    padding: 0.3rem 0.3rem 0.3rem 0.8rem;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--accent-pale);
  }
</style>
