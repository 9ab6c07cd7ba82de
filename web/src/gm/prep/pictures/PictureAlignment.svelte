<!--
  @component
  The page that fits a grid to a picture, and imports it as a new map or as the new picture of one in play.
-->
<script lang="ts">
  import { untrack } from 'svelte';

  import { idempotencyKey } from '../../../api/routes';
  import { Task } from '../../../api/task.svelte';
  import type { PictureFile, PictureStudy } from '../../../api/types';
  import { useViewer } from '../../../api/viewer.svelte';
  import { kindOf } from '../../../map/kinds';
  import OptionButtons from '../../../widgets/controls/OptionButtons.svelte';
  import TitleBar from '../../../widgets/controls/TitleBar.svelte';
  import Warning from '../../../widgets/controls/Warning.svelte';
  import { useWorkspace } from '../../workspace.svelte';
  import Progress from '../generating/Progress.svelte';
  import Arrival, { type Purpose } from '../importing/ArrivalChoice.svelte';
  import MapImportLayout from '../importing/MapImportLayout.svelte';
  import { type Aim, Fitting } from './fitting.svelte';
  import GridForm from './GridForm.svelte';
  import PictureWithGrid from './PictureWithGrid.svelte';
  import RevealChoice from './RevealChoice.svelte';

  const props: { upload: PictureFile; study: PictureStudy; onclose: () => void } = $props();
  const { upload, study } = untrack(() => props);
  const viewer = useViewer();
  const workspace = useWorkspace();
  const fitting = new Fitting(study);
  const task = new Task();
  const key = idempotencyKey();

  const { now } = viewer.view;
  const maps = now?.behind?.maps.filter((map) => kindOf(map).takesPicture) ?? [];
  const overland = maps.filter((map) => kindOf(map).overland);
  const title = upload.filename.replace(/\.\w+$/, '');

  let name = $state(title);
  let replaces = $state('');
  let byHand = $state(false);
  let sight = $state(3);
  let purpose = $state<Purpose>(now?.group?.place ? 'later' : 'start');
  let hex = $state(overland.some(({ id }) => id === now?.group?.map) ? (now?.group?.place ?? '') : '');
  let compared = $state.raw<{ asked: string; labels: string[] }>();

  const placeWord = $derived(fitting.shape === 'square' ? 'square' : 'hex');
  const arrives = $derived(!replaces && purpose !== 'later');
  const start = $derived(arrives && fitting.start ? fitting.lattice.label(fitting.start) : null);
  const entrance = $derived(arrives && purpose === 'entrance' ? hex.trim() : null);
  const asked = $derived(JSON.stringify([replaces, fitting.alignment]));
  const changes = $derived(compared?.asked === asked ? compared.labels : null);
  const aims = $derived([
    { value: 'first', label: 'Top left' },
    { value: 'last', label: 'Bottom right' },
    ...(replaces ? [] : [{ value: 'start', label: 'Start' }]),
  ]);
  const part = $derived(placeWord === 'hex' ? 'middle' : 'outer corner');
  const prompts = $derived({
    first: `Click the ${part} of your picture’s top left ${placeWord}.`,
    last: `Click the ${part} of its bottom right ${placeWord}.`,
    start: `When the grid fits, click the ${placeWord} where the group comes in.`,
  });

  choose(maps.find((map) => map.name.toLowerCase() === title.toLowerCase() && map.id in study.alignments)?.id ?? '');

  function choose(id: string): void {
    const map = maps.find((each) => each.id === id);
    const alignment = study.alignments[id];
    replaces = id;
    if (alignment) fitting.restore(alignment);
    else if (map) fitting.match(map.kind === 'hex' ? map.grid : null);
    if (!alignment) fitting.aim = 'first';
  }

  function goOn(): void {
    // A group that is under way is not whisked off to a site that is only being prepared.
    if (fitting.aim === 'start' && purpose === 'later') purpose = hex && placeWord === 'square' ? 'entrance' : 'start';
    if (fitting.aim === 'first') fitting.aim = 'last';
    else fitting.aim = replaces ? null : 'start';
  }

  async function compare(): Promise<void> {
    const request = { ...upload, alignment: fitting.alignment, replaces };
    compared = { asked, labels: await viewer.ask('import/picture/changes', request) };
  }

  /** How many places the group sees each way, or null to leave that to the rules. */
  function chosenHorizon(): number | null {
    if (byHand) return 0;
    return placeWord === 'square' ? sight : null;
  }

  async function finish(): Promise<void> {
    const group = now?.group?.id;
    const horizon = chosenHorizon();
    const request = { ...upload, alignment: fitting.alignment, replaces, name, horizon, start, entrance, group, key };
    const { refusal, said } = await viewer.ask('import/picture', request);
    if (refusal) {
      task.problem = refusal.reason;
      return;
    }
    viewer.toast = { text: said, refused: false };
    viewer.switchTo({ group });
    workspace.drawer = null;
    workspace.tab = 'Run';
    props.onclose();
  }
</script>

<Progress active={task.busy} />
<MapImportLayout>
  {#snippet mapArea()}
    <p class="prompt" aria-live="polite">{fitting.aim ? prompts[fitting.aim] : 'Check that the grid fits.'}</p>
    <div class="picture"><PictureWithGrid uri={study.uri} {fitting} shaded={changes ?? []} onplaced={goOn} /></div>
  {/snippet}
  <TitleBar title="A picture as a map" onclose={props.onclose} />
  {#if maps.length}
    <select aria-label="Bring it in as" value={replaces} onchange={(event) => choose(event.currentTarget.value)}>
      <option value="">A new map</option>
      {#each maps as map (map.id)}<option value={map.id}>A new picture for {map.name}</option>{/each}
    </select>
  {/if}
  {#if !replaces}<label class="spread">Name <input bind:value={name} maxlength="100" /></label>{/if}
  <h3 class="eyebrow">A click marks</h3>
  <OptionButtons
    label="A click marks"
    options={aims}
    picked={[fitting.aim ?? '']}
    onpick={(aim) => (fitting.aim = aim as Aim)}
  />
  <h3 class="eyebrow">Grid</h3>
  <GridForm {fitting} />
  {#if replaces}
    <p class="soft small">Painted terrain, the key, notes and all that the group has found stay as they are.</p>
    {#if placeWord === 'hex'}<button onclick={() => task.run(compare)}>Show what differs</button>{/if}
    {#if changes}<p role="status">
        {changes.length === 1 ? '1 hex differs' : `${changes.length} hexes differ`}.
      </p>{/if}
  {:else}
    <RevealChoice {placeWord} bind:byHand bind:sight />
    {#if now?.group?.place}
      <Arrival {purpose} {placeWord} overland={overland.length > 0} bind:hex onchoose={(one) => (purpose = one)} />
    {/if}
  {/if}
  {#snippet footer()}
    {#if task.problem}<Warning urgent text={task.problem} />{/if}
    <div class="spread">
      <p aria-live="polite">
        {#if task.busy}Importing…
        {:else if !fitting.isValid}The second mark must be below the first, and to its right.
        {:else if !arrives}The group stays where it is.
        {:else if !start}Mark where the group starts.
        {:else if entrance !== null}Hex {entrance} leads to <b>{start}</b>.
        {:else}The group starts at <b>{start}</b>.{/if}
      </p>
      <button
        class="primary"
        disabled={!fitting.isValid || (arrives && (!start || entrance === ''))}
        aria-disabled={task.busy}
        onclick={() => task.run(finish)}
      >
        {replaces ? 'Replace' : 'Import'}
      </button>
    </div>
  {/snippet}
</MapImportLayout>

<style>
  .prompt {
    padding: 0.6rem 1rem;
    border-bottom: 1px solid var(--line);
    background: var(--accent-pale);
    font-weight: 600;
    text-align: center;
  }

  .picture {
    position: relative;
    flex: 1;
    min-height: 0;
  }

  input {
    flex: 1;
  }
</style>
