<!-- @component A map about to be imported: as it will look, with its words to remap and a place of arrival to pick. -->
<script lang="ts">
  import type { MapPreview } from '../../../api/types';
  import { byKey } from '../../../api/view.svelte';
  import { useViewer } from '../../../api/viewer.svelte';
  import { kindOf } from '../../../map/kinds';
  import MapView from '../../../map/MapView.svelte';
  import OptionButtons from '../../../widgets/controls/OptionButtons.svelte';
  import TitleBar from '../../../widgets/controls/TitleBar.svelte';
  import Warning from '../../../widgets/controls/Warning.svelte';
  import { useWorkspace } from '../../workspace.svelte';
  import Arrival, { type Purpose } from './ArrivalChoice.svelte';
  import EncodingChoice from './EncodingChoice.svelte';
  import type { Importing } from './Import.svelte';
  import MapImportLayout from './MapImportLayout.svelte';
  import SkippedLines from './SkippedLines.svelte';
  import TerrainWords from './TerrainWords.svelte';
  import UpdateChoice from './UpdateChoice.svelte';

  const KINDS = [
    { value: 'square', label: 'Squares' },
    { value: 'zone', label: 'Zones' },
  ];

  const {
    preview,
    filename,
    problem,
    pending,
    readOptions,
    onread,
    finish,
    onclose,
  }: Importing & { preview: MapPreview } = $props();
  const viewer = useViewer();
  const workspace = useWorkspace();

  let renamed = $state<string>();
  let picked = $state<string>();
  let chosen = $state<Purpose>();

  const { now, map: shown } = viewer.view;
  const overland = now?.behind?.maps.filter((map) => kindOf(map).overland).map(({ id }) => id) ?? [];
  const groupsHex = overland.includes(now?.group?.map ?? '') ? now?.group?.place : null;
  const pickedHex = shown?.id === now?.group?.map && groupsHex ? viewer.selected : null;
  let hex = $state(pickedHex ?? groupsHex ?? '');

  const { update } = $derived(preview);
  const name = $derived(renamed ?? preview.map.name);
  const chunks = $derived(byKey(preview.chunks));
  const kind = $derived(preview.map.kind);
  const { tactical, groundAt } = $derived(kindOf(preview.map));
  const site = $derived(!kindOf(preview.map).overland);
  let either = $state(false);

  const purpose = $derived(update ? 'later' : (chosen ?? usualPurpose()));
  const start = $derived(purpose === 'later' ? null : (picked ?? preview.arrival ?? null));
  const entrance = $derived(purpose === 'entrance' ? hex.trim() : null);
  const needsStart = $derived(purpose === 'entrance' || (purpose === 'start' && chosen === 'start'));
  const ready = $derived(entrance !== '' && (start !== null || !needsStart));
  const marks = $derived(start ? [{ id: 'start', label: start, name: 'Start', active: true }] : []);
  const backdrop = $derived(preview.picture ? { ...preview.picture, url: preview.picture.uri } : undefined);

  const pings = $derived(update?.places.map((label) => ({ map: update.map, label, who: '', pull: false })));

  /** A group that is under way is not whisked off to a map that is only being prepared. */
  function usualPurpose(): Purpose {
    if (!now?.group?.place) return 'start';
    return site && groupsHex ? 'entrance' : 'later';
  }

  function pick(label: string): void {
    if (update || !groundAt(chunks, label)) return;
    picked = label;
    if (purpose === 'later') chosen = 'start';
  }

  function takeAs(wanted: string): void {
    either = true;
    onread({ kind: wanted === 'zone' ? 'zone' : 'square', update: null });
    picked = undefined;
  }

  async function bringIn(): Promise<void> {
    const map = update?.map;
    if (!(await finish({ name, start, entrance, update: map ?? '' }))) return;
    viewer.switchTo({ group: now?.group?.id, map });
    onclose();
    workspace.drawer = null;
    workspace.tab = 'Run';
  }
</script>

<MapImportLayout>
  {#snippet mapArea()}
    <MapView
      map={preview.map}
      {chunks}
      markers={preview.markers}
      tokens={tactical ? [] : marks}
      figures={tactical ? marks.map((mark) => ({ ...mark, size: 1, kind: 'player' })) : []}
      {backdrop}
      selected={start}
      mode="gm"
      onpick={pick}
      {pings}
    />
  {/snippet}
  <TitleBar title={update ? `Update ${preview.map.name}` : 'Import a map'} {onclose} />
  {#if problem}<Warning urgent text={problem} />{/if}
  <p class="soft small">
    {filename}: {preview.summary}. Its {site ? 'notes' : 'labels'} are for your eyes only.
  </p>
  {#if preview.updatable.length}<UpdateChoice
      maps={preview.updatable}
      {update}
      onchoose={(map) => onread({ update: map })}
    />{/if}
  {#if !update}<label class="spread">
      Name <input value={name} oninput={(event) => (renamed = event.currentTarget.value)} />
    </label>{/if}
  {#if either || preview.also_zones}
    <h3 class="eyebrow">Run it on</h3>
    <OptionButtons label="Run it on" options={KINDS} picked={[readOptions.kind ?? kind]} onpick={takeAs} />
  {/if}
  {#if (site || now?.group?.place) && !update}<Arrival
      {purpose}
      placeWord={kind}
      overland={overland.length > 0}
      bind:hex
      onchoose={(one) => (chosen = one)}
    />{/if}
  <EncodingChoice used={readOptions.encoding || preview.encoding} onchoose={(encoding) => onread({ encoding })} />
  <SkippedLines lines={preview.skipped} open={(site && !update) || preview.encoding !== ''} />
  {#if preview.words.length}<TerrainWords
      found={preview.words}
      terrains={preview.terrains}
      chosen={readOptions.words}
      onchoose={(word, terrain) =>
        onread({ words: { ...readOptions.words, [word]: terrain }, update: update?.map ?? '' })}
    />{/if}
  {#snippet footer()}<div class="spread">
      <p aria-live="polite">
        {#if purpose === 'later'}The group stays where it is.
        {:else if !start}Pick the {site ? `arrival ${kind}` : 'starting hex'} on the map.
          {#if !needsStart}If you do not, the group is on no map until you put it there.{/if}
        {:else if entrance}Hex {entrance} leads to <b>{start}</b>.
        {:else if purpose === 'entrance'}Say which hex holds the entrance.
        {:else}The group starts at <b>{start}</b>.{/if}
      </p>
      <button
        class={{ primary: start || purpose === 'later' }}
        disabled={problem !== '' || pending || !ready}
        aria-disabled={viewer.busy}
        onclick={() => viewer.tap(bringIn)}
      >
        {update ? 'Update' : 'Import'}
      </button>
    </div>
  {/snippet}
</MapImportLayout>

<style>
  input {
    flex: 1;
  }
</style>
