<!-- @component Tables about to be imported: their rows, gaps and overlaps, and where each is to apply. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import { Fetched } from '../../../api/fetched.svelte';
  import { idempotencyKey } from '../../../api/routes';
  import { useViewer } from '../../../api/viewer.svelte';
  import Switch from '../../../widgets/controls/Switch.svelte';
  import EncodingChoice from '../importing/EncodingChoice.svelte';
  import { Pasted } from '../importing/pasted.svelte';
  import PasteImport from '../importing/PasteImport.svelte';
  import { Choices } from './choices.svelte';
  import TableColumns from './TableColumns.svelte';
  import TablePicker from './TablePicker.svelte';
  import TablePreview from './TablePreview.svelte';
  import TableUseForm from './TableUseForm.svelte';

  const EXAMPLE =
    'Forest encounters (d6)\n1-2 wolves\n3 2d4 bandits | they want boots\n4-6 a pedlar\n\nOr a plain list, with no numbers.';

  let { file, encoding = '', onclose }: { file?: File; encoding?: string; onclose: () => void } = $props();
  const viewer = useViewer();
  const id = $props.id();
  const key = idempotencyKey();

  let pasted = $state.raw(new Pasted(untrack(() => file)));
  let choices = $state.raw(new Choices());
  /** How many times ten rolls have been asked for. */
  let samples = $state(0);

  const fetched = new Fetched(() => {
    const upload = pasted.upload;
    const asked = { ...choices.asked, encoding, open: choices.open, sample: samples > 0 };
    return upload && (async () => viewer.ask('import/tables/preview', { ...(await upload), ...asked }));
  });
  const preview = $derived(fetched.value);
  const tables = $derived(preview?.tables ?? []);
  const taken = $derived(tables.filter(({ take }) => take));
  const open = $derived(preview && tables[preview.open.index]);
  const stuck = $derived(taken.find(({ problem }) => problem));
  const summary = $derived.by(() => {
    if (stuck) return `${stuck.name || 'A table'}: ${stuck.problem}`;
    const flawed = taken.filter((table) => table.flawed).length;
    const count = `${taken.length.toLocaleString()} ${taken.length === 1 ? 'table' : 'tables'}`;
    return preview ? count + (flawed ? `, ${flawed} with gaps or overlaps` : '') : '';
  });

  let chosenFor = untrack(() => pasted.file);

  /** Choices outlast any editing of the text, and not a change of file. */
  function onchange(): void {
    if (pasted.file !== chosenFor) {
      choices = new Choices();
      chosenFor = pasted.file;
      encoding = '';
    } else if (preview) choices.follow(preview);
  }

  async function finish(): Promise<boolean> {
    const upload = await pasted.upload;
    const done = upload ? await viewer.command('import/tables', { ...upload, ...choices.asked, encoding, key }) : false;
    if (done) onclose();
    return done;
  }
</script>

<PasteImport
  title="Import a table"
  label="Rows"
  example={EXAMPLE}
  kinds="Text, Markdown, CSV, a spreadsheet, Hex Describe or a Foundry RollTable"
  bind:pasted
  problem={fetched.problem}
  {summary}
  skipped={preview?.skipped ?? []}
  ready={!fetched.pending && taken.length > 0 && !stuck}
  {onchange}
  onimport={finish}
  {onclose}
>
  {#snippet options()}
    <EncodingChoice
      used={encoding || (preview?.encoding ?? '')}
      problem={fetched.problem}
      onchoose={(chosen) => (encoding = chosen)}
    />
    {#if preview && preview.separately !== null}
      <div class="spread">
        <label for="{id}-apart">Roll each column separately</label>
        <Switch
          id="{id}-apart"
          on={choices.separately ?? preview.separately}
          ontoggle={(on) => (choices.separately = on)}
        />
      </div>
    {/if}
    {#if preview && preview.namesakes > 1}
      <div class="spread">
        <label for="{id}-replace">Replace my {preview.namesakes} tables that have these names</label>
        <Switch id="{id}-replace" on={choices.replace} ontoggle={(on) => (choices.replace = on)} />
      </div>
    {/if}
    {#if preview && open}
      {#if tables.length > 1}
        <TablePicker {tables} open={preview.open.index} {choices} />
        <h3 class="ruled">{open.name}</h3>
      {/if}
      {#if preview.open.columns.length}<TableColumns columns={preview.open.columns} {choices} />{/if}
      {#if !fetched.problem}
        {#key preview.open.index}
          <TableUseForm
            use={choices.of(open).use ?? preview.open.use}
            terrains={preview.terrains}
            regions={preview.regions}
            seasons={preview.seasons}
            onchange={(use) => choices.change([open], { use })}
          />
        {/key}
      {/if}
    {/if}
  {/snippet}
  {#if preview && open}
    {#key preview.open.index}
      <TablePreview
        table={preview.open}
        choice={choices.of(open)}
        onchoose={(change) => choices.change([open], change)}
        onsample={() => (samples += 1)}
      />
    {/key}
  {/if}
</PasteImport>
