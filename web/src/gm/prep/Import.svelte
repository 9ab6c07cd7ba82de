<!-- @component A map about to be imported: as it will look, with its words to remap and a place of arrival to pick. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import { Fetched } from '../../api/fetched.svelte';
  import { onceKey } from '../../api/routes';
  import { byKey, groundAt } from '../../api/view.svelte';
  import { useViewer } from '../../api/viewer.svelte';
  import MapView from '../../map/MapView.svelte';
  import Heading from '../../widgets/Heading.svelte';
  import Picks from '../../widgets/Picks.svelte';
  import Warning from '../../widgets/Warning.svelte';
  import { useWorkspace } from '../workspace.svelte';
  import Arrival, { type Purpose } from './Arrival.svelte';
  import MapFile from './MapFile.svelte';
  import { contentOf } from './upload';
  import Words from './Words.svelte';

  const KINDS = [
    { value: 'square', label: 'Squares' },
    { value: 'zone', label: 'Zones' },
  ];

  const props: { file: File } = $props();
  const file = untrack(() => props.file);
  const viewer = useViewer();
  const workspace = useWorkspace();
  const content = contentOf(file);
  const key = onceKey();

  let words = $state.raw<Record<string, string>>({});
  let asZones = $state(false);
  let renamed = $state<string>();
  let picked = $state<string>();
  let chosen = $state<Purpose>();

  const { now, map: shown } = viewer.view;
  const overland = now?.behind?.maps.filter(({ kind }) => kind === 'hex').map(({ id }) => id) ?? [];
  const groupsHex = overland.includes(now?.group?.map ?? '') ? now?.group?.place : null;
  const pickedHex = shown?.id === now?.group?.map && groupsHex ? viewer.selected : null;
  let hex = $state(pickedHex ?? groupsHex ?? '');

  const reading = $derived({ filename: file.name, words, kind: asZones ? ('zone' as const) : null });
  const fetched = new Fetched(() => {
    const asked = reading;
    return async () => viewer.ask('import/preview', { ...asked, content: await content });
  });
  const preview = $derived(fetched.value);
  const name = $derived(renamed ?? preview?.map.name ?? '');
  const chunks = $derived(byKey(preview?.chunks ?? []));
  const kind = $derived(preview?.map.kind ?? 'hex');
  const site = $derived(kind !== 'hex');
  // Only a dungeon that is drawn as rooms, with no picture, can come in either way.
  const either = $derived(asZones || (kind === 'square' && !preview?.picture && /\.json$/i.test(file.name)));
  // A group that is under way is not whisked off to a site that is only being prepared.
  const purpose = $derived(chosen ?? (!site || !now?.group?.place ? 'start' : groupsHex ? 'entrance' : 'later'));
  const start = $derived(purpose === 'later' ? null : (picked ?? preview?.arrival ?? null));
  const entrance = $derived(purpose === 'entrance' ? hex.trim() : null);
  const ready = $derived(entrance === null || Boolean(entrance && start));
  const marks = $derived(start ? [{ id: 'start', label: start, name: 'Start', active: true }] : []);
  const backdrop = $derived(preview?.picture ? { ...preview.picture, url: preview.picture.uri } : undefined);

  function pick(label: string): void {
    if (!groundAt(chunks, label)) return;
    picked = label;
    if (purpose === 'later') chosen = 'start';
  }

  function takeAs(wanted: string): void {
    asZones = wanted === 'zone';
    picked = undefined;
  }

  async function finish(): Promise<void> {
    const group = viewer.view.now?.group?.id;
    const upload = { ...reading, content: await content, name, start, entrance, group, key };
    if (!(await viewer.command('import', upload))) return;
    viewer.turnTo({ group });
    workspace.importing = workspace.drawer = null;
    workspace.tab = 'Run';
  }
</script>

<section class="import" aria-label="Import">
  <div class="land">
    {#if preview}
      <MapView
        map={preview.map}
        {chunks}
        markers={preview.markers}
        tokens={kind === 'square' ? [] : marks}
        figures={kind === 'square' ? marks.map((mark) => ({ ...mark, size: 1, kind: 'player' })) : []}
        {backdrop}
        selected={start}
        mode="gm"
        onpick={pick}
      />
    {/if}
  </div>
  <div class="side">
    <div class="scroll stack">
      <Heading title="Import a map" onclose={() => (workspace.importing = null)} />
      {#if fetched.problem}<Warning urgent text={fetched.problem} />{/if}
      {#if preview}
        <p class="soft small">
          {file.name}: {preview.summary}. Its {site ? 'notes' : 'labels'} are for your eyes only.
        </p>
        <label class="spread">
          Name <input value={name} oninput={(event) => (renamed = event.currentTarget.value)} />
        </label>
        {#if either}
          <h3 class="eyebrow">Run it on</h3>
          <Picks label="Run it on" options={KINDS} picked={[asZones ? 'zone' : 'square']} onpick={takeAs} />
        {/if}
        {#if site}<Arrival
            {purpose}
            spot={kind}
            overland={overland.length > 0}
            bind:hex
            onchoose={(one) => (chosen = one)}
          />{/if}
        {#if preview.skipped.length}
          <details open={site}>
            <summary><b>Skipped ({preview.skipped.length})</b></summary>
            <ul class="stack small">
              {#each preview.skipped as text, index (index)}<li>{text}</li>{/each}
            </ul>
          </details>
        {/if}
        {#if preview.words.length}<Words
            found={preview.words}
            terrains={preview.terrains}
            chosen={words}
            onchoose={(word, terrain) => (words = { ...words, [word]: terrain })}
          />{/if}
      {:else if fetched.problem}
        <MapFile />
      {:else}
        <p class="aside">Reading {file.name}…</p>
      {/if}
    </div>
    {#if preview}
      <div class="spread foot">
        <p aria-live="polite">
          {#if purpose === 'later'}The group stays where it is.
          {:else if !start}Pick the {site ? `arrival ${kind}` : 'starting hex'} on the map.
          {:else if entrance}Hex {entrance} leads to <b>{start}</b>.
          {:else if purpose === 'entrance'}Say which hex holds the entrance.
          {:else}The group starts at <b>{start}</b>.{/if}
        </p>
        <button
          class={{ primary: start || purpose === 'later' }}
          disabled={fetched.problem !== '' || fetched.pending || !ready}
          aria-disabled={viewer.busy}
          onclick={() => viewer.tap(finish)}
        >
          Import
        </button>
      </div>
    {/if}
  </div>
</section>

<style>
  .import {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(19rem, 28vw, 26rem);
  }

  .land {
    border-right: 1px solid var(--line);
    background: var(--paper);
  }

  .side {
    display: flex;
    flex-direction: column;
  }

  .scroll {
    flex: 1;
    padding: 0.85rem 1rem;
  }

  input {
    flex: 1;
  }

  ul {
    gap: 0.3rem;
  }

  .foot {
    padding: 0.7rem 1rem;
    border-top: 1px solid var(--line);
    background: var(--raised);
  }
</style>
