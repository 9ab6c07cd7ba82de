<!-- @component A generated region as it would be, with its climate and size to choose, and another for the asking. -->
<script lang="ts">
  import Dices from '~icons/lucide/dices';
  import Back from '~icons/lucide/undo-2';

  import { Fetched } from '../../../api/fetched.svelte';
  import { byKey } from '../../../api/view.svelte';
  import { useViewer } from '../../../api/viewer.svelte';
  import MapView from '../../../map/MapView.svelte';
  import OptionButtons from '../../../widgets/controls/OptionButtons.svelte';
  import TitleBar from '../../../widgets/controls/TitleBar.svelte';
  import Warning from '../../../widgets/controls/Warning.svelte';
  import { useWorkspace } from '../../workspace.svelte';
  import MapImportLayout from '../importing/MapImportLayout.svelte';
  import Progress from './Progress.svelte';
  import RegionSize from './RegionSize.svelte';

  const CLIMATES = [
    { value: 'temperate', label: 'Temperate' },
    { value: 'cold', label: 'Cold' },
    { value: 'arid', label: 'Arid' },
    { value: 'tropical', label: 'Tropical' },
  ];
  const SEEDS = 1_000_000;
  const newSeed = () => String(Math.floor(Math.random() * SEEDS));

  const viewer = useViewer();
  const workspace = useWorkspace();

  let climate = $state('temperate');
  let size = $state({ columns: 20, rows: 15 });
  let seed = $state(newSeed());
  let earlierSeeds = $state<string[]>([]);
  let name = $state('');
  /** The index among the maps at which the region will arrive, once it has been taken. */
  let takenAs = $state<number>();

  const args = $derived({ climate, ...size, seed });
  const preview = new Fetched(() => {
    const asked = { args };
    return () => viewer.ask('region/preview', asked);
  });

  function another(): void {
    earlierSeeds.push(seed);
    seed = newSeed();
  }

  function close(): void {
    workspace.makingRegion = false;
  }

  async function take(): Promise<void> {
    const index = viewer.view.now?.behind?.maps.length ?? 0;
    const refusal = await viewer.act({ action: 'generate-region', args: { ...args, name } });
    if (refusal) viewer.toastError(refusal.reason);
    else takenAs = index;
  }

  $effect(() => {
    const now = viewer.view.now;
    const map = takenAs === undefined ? undefined : now?.behind?.maps[takenAs];
    // The act may instead be waiting for a die or a ruling, which is asked for on Run.
    if (takenAs === undefined || !(map || now?.waiting.length)) return;
    if (map) viewer.switchTo({ group: now?.group?.id, map: map.id });
    close();
    workspace.open(null);
  });
</script>

<MapImportLayout label="Make me a region">
  {#snippet mapArea()}
    {#if preview.value}
      {const { drawn, start } = $derived(preview.value)}
      {#key drawn.map.id}
        <MapView
          map={drawn.map}
          chunks={byKey(drawn.chunks)}
          markers={drawn.markers}
          tokens={start ? [{ id: 'start', label: start, name: 'Start', active: true }] : []}
          selected={null}
          mode="gm"
        />
      {/key}
    {/if}
    <Progress active={preview.pending} />
  {/snippet}
  <TitleBar title="Make me a region" onclose={close} />
  <h3 class="eyebrow">Climate</h3>
  <OptionButtons label="Climate" options={CLIMATES} picked={[climate]} onpick={(picked) => (climate = picked)} />
  <RegionSize bind:size />
  {#if preview.problem}
    <Warning urgent text={preview.problem} />
  {:else if preview.value}
    <section class={['stack', { stale: preview.pending }]} aria-label="This region" aria-busy={preview.pending}>
      <h3>{name.trim() || preview.value.drawn.map.name}</h3>
      {#each preview.value.said as line, index (index)}<p>{line}</p>{/each}
      {#if !preview.value.start}<p class="soft">The group stays where it is.</p>{/if}
    </section>
  {/if}
  <details>
    <summary>Name and seed</summary>
    <label class="spread">Name <input maxlength="200" placeholder="Leave it blank for ours" bind:value={name} /></label>
    <label class="spread">
      Seed
      <input
        maxlength="200"
        value={seed}
        onchange={(event) => (seed = event.currentTarget.value.trim() || newSeed())}
      />
    </label>
  </details>
  {#snippet footer()}
    <div class="row">
      <button
        class="square"
        aria-label="The one before"
        title="The one before"
        disabled={!earlierSeeds.length}
        onclick={() => (seed = earlierSeeds.pop() ?? seed)}
      >
        <Back aria-hidden="true" />
      </button>
      <button class="wide" disabled={preview.pending} onclick={another}><Dices aria-hidden="true" /> Another</button>
      <button
        class="wide primary"
        disabled={preview.pending || preview.problem !== '' || takenAs !== undefined}
        aria-disabled={viewer.busy}
        onclick={() => viewer.tap(take)}
      >
        Take it
      </button>
    </div>
  {/snippet}
</MapImportLayout>

<style>
  section {
    gap: 0.4rem;
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }

  section h3 {
    font-size: 1.5rem;
  }

  .stale {
    opacity: 0.45;
  }

  label {
    margin-top: 0.4rem;
  }

  input,
  .wide {
    flex: 1;
  }
</style>
