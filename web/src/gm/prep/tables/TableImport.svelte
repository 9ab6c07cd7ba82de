<!-- @component Tables about to be imported: their rows, gaps and overlaps, and where each is to apply. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import { Fetched } from '../../../api/fetched.svelte';
  import { onceKey } from '../../../api/routes';
  import type { TableChoice } from '../../../api/types';
  import { useViewer } from '../../../api/viewer.svelte';
  import Switch from '../../../widgets/Switch.svelte';
  import Pasteboard from '../pasting/Pasteboard.svelte';
  import { Pasted } from '../pasting/pasted.svelte';
  import Contents from './Contents.svelte';
  import TablePreview from './TablePreview.svelte';
  import Use from './Use.svelte';

  const EXAMPLE =
    'Forest encounters (d6)\n1-2 wolves\n3 2d4 bandits | they want boots\n4-6 a pedlar\n\nOr a plain list, with no numbers.';

  const { file, onclose }: { file?: File; onclose: () => void } = $props();
  const viewer = useViewer();
  const id = $props.id();
  const key = onceKey();

  let pasted = $state.raw(new Pasted(untrack(() => file)));
  let chosen = $state.raw<Record<number, TableChoice>>({});
  let separately = $state<boolean | null>(null);
  let opened = $state<number>();

  const asked = $derived({
    separately,
    choices: Object.entries(chosen).map(([index, choice]): [number, TableChoice] => [Number(index), choice]),
  });
  const fetched = new Fetched(() => {
    const [upload, choices] = [pasted.upload, asked];
    return upload && (async () => viewer.ask('import/tables/preview', { ...(await upload), ...choices }));
  });
  const preview = $derived(fetched.value);
  const tables = $derived(preview?.tables ?? []);
  const taken = $derived(tables.filter(({ take }) => take));
  const open = $derived(
    opened ??
      Math.max(
        0,
        tables.findIndex(({ take }) => take),
      ),
  );
  const stuck = $derived(taken.find(({ problem }) => problem));
  const summary = $derived.by(() => {
    if (stuck) return `${stuck.name || 'A table'}: ${stuck.problem}`;
    const flawed = taken.filter(({ flaws }) => flaws.length).length;
    const count = `${taken.length} ${taken.length === 1 ? 'table' : 'tables'}`;
    return preview ? count + (flawed ? `, ${flawed} with gaps or overlaps` : '') : '';
  });

  function choose(index: number, choice: TableChoice): void {
    chosen = { ...chosen, [index]: { ...chosen[index], ...choice } };
  }

  /** Choices go by position, so they outlast only a change to the rows of a lone table. */
  function startOver(): void {
    if (pasted.file || tables.length > 1) [chosen, opened] = [{}, undefined];
  }

  async function finish(): Promise<void> {
    const upload = await pasted.upload;
    if (upload && (await viewer.command('import/tables', { ...upload, ...asked, key }))) onclose();
  }
</script>

<Pasteboard
  title="Import a table"
  label="Rows"
  example={EXAMPLE}
  kinds="Text, Markdown, CSV, a spreadsheet or a Foundry RollTable"
  bind:pasted
  problem={fetched.problem}
  {summary}
  skipped={preview?.skipped ?? []}
  ready={!fetched.pending && taken.length > 0 && !stuck}
  onchange={startOver}
  onimport={finish}
  {onclose}
>
  {#snippet options()}
    {#if preview && preview.separately !== null}
      <div class="spread">
        <label for="{id}-apart">Roll each column separately</label>
        <Switch
          id="{id}-apart"
          on={separately ?? preview.separately}
          onflip={(on) => ([separately, chosen, opened] = [on, {}, undefined])}
        />
      </div>
    {/if}
    {#if tables.length > 1}
      <Contents
        {tables}
        {open}
        onopen={(index) => (opened = index)}
        ontake={(index, take) => choose(index, { take })}
      />
    {/if}
    {#if preview && tables[open] && !fetched.problem}
      {#key open}
        {#if tables.length > 1}<h3 class="ruled">{tables[open].name}</h3>{/if}
        <Use
          use={chosen[open]?.use ?? tables[open].use}
          terrains={preview.terrains}
          regions={preview.regions}
          onchange={(use) => choose(open, { use })}
        />
      {/key}
    {/if}
  {/snippet}
  {#if tables[open]}
    {#key open}
      <TablePreview table={tables[open]} choice={chosen[open] ?? {}} onchoose={(one) => choose(open, one)} />
    {/key}
  {/if}
</Pasteboard>
