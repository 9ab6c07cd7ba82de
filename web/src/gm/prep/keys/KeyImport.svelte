<!-- @component A key about to be imported: each entry with its place, and what differs from an earlier copy. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Folder from '~icons/lucide/folder-open';

  import { Fetched } from '../../../api/fetched.svelte';
  import { idempotencyKey } from '../../../api/routes';
  import type { KeyColumn, KeyLine } from '../../../api/types';
  import { useViewer } from '../../../api/viewer.svelte';
  import OptionButtons from '../../../widgets/controls/OptionButtons.svelte';
  import Switch from '../../../widgets/controls/Switch.svelte';
  import ColumnRoles from '../importing/ColumnRoles.svelte';
  import EncodingChoice from '../importing/EncodingChoice.svelte';
  import { Pasted } from '../importing/pasted.svelte';
  import PasteImport from '../importing/PasteImport.svelte';
  import { folderOf, notesOf } from './folder';
  import KeyLines from './KeyLines.svelte';
  import { FATES, FOUND, ROLES } from './labels';

  const EXAMPLE =
    '0302 Ruined mill: rats in the cellar\n0405 Old oak\n\nOr, for rooms and zones:\n3. Guardroom: two goblins\nCrypt: bones, and a false floor';

  let { file, encoding = '', onclose }: { file?: File; encoding?: string; onclose: (map?: string) => void } = $props();
  const viewer = useViewer();
  const id = $props.id();
  const key = idempotencyKey();
  const maps = $derived(viewer.view.now?.behind?.maps ?? []);

  let pasted = $state.raw(new Pasted(untrack(() => file)));
  let onto = $state('');
  let given = $state.raw<Record<number, string>>({});
  let visibility = $state<KeyLine['visibility']>('secret');
  let whole = $state(false);
  let roles = $state.raw<Record<string, KeyColumn['role']>>({});

  const choices = $derived({
    onto,
    visibility,
    whole,
    encoding,
    roles,
    given: Object.entries(given).map(([index, place]): [number, string] => [Number(index), place]),
  });
  const fetched = new Fetched(() => {
    const upload = pasted.upload;
    const notes = notesOf(pasted.file);
    const asked = choices;
    return (
      upload && (async () => viewer.ask('import/key/preview', { ...(await upload), notes: await notes, ...asked }))
    );
  });
  const preview = $derived(fetched.value);
  const lines = $derived(preview?.lines ?? []);
  const summary = $derived(
    Object.entries(FATES)
      .map(([fate, words]) => [lines.filter((line) => line.fate === fate).length, words] as const)
      .concat([[preview?.tables.length ?? 0, preview?.tables.length === 1 ? 'table' : 'tables']])
      .filter(([count]) => count)
      .map(([count, words]) => `${count} ${words}`)
      .join(', '),
  );

  const columns = $derived(
    (preview?.columns ?? []).map(({ title, role, sample }) => ({
      name: /^\d+$/.test(title) ? `Column ${title}` : title,
      example: sample,
      role: roles[title] ?? role,
      choose: (chosen: KeyColumn['role']) => {
        roles = { ...roles, [title]: chosen };
        given = {};
      },
    })),
  );

  function readAfresh(): void {
    given = {};
    whole = false;
    encoding = '';
    if (pasted.file || !pasted.text) roles = {};
  }

  function takeFolder(input: HTMLInputElement): void {
    if (!input.files?.length) return;
    pasted.file = folderOf([...input.files]);
    readAfresh();
  }

  async function finish(): Promise<boolean> {
    const upload = await pasted.upload;
    const notes = await notesOf(pasted.file);
    const map = preview?.map;
    const done = upload ? await viewer.command('import/key', { ...upload, notes, ...choices, onto: map, key }) : false;
    if (done) onclose(map);
    return done;
  }
</script>

<PasteImport
  title="Import a key"
  label="Key"
  example={EXAMPLE}
  kinds="Text, Markdown, CSV, a spreadsheet or a zip"
  bind:pasted
  problem={fetched.problem}
  {summary}
  skipped={preview?.skipped ?? []}
  ready={!fetched.pending && (lines.some(({ fate }) => fate !== 'stray') || Boolean(preview?.tables.length))}
  onchange={readAfresh}
  onimport={finish}
  onclose={() => onclose()}
>
  {#snippet options()}
    {#if !pasted.upload}
      <div class="spread">
        <label class="chooser">
          <input class="overlay" type="file" webkitdirectory onchange={(event) => takeFolder(event.currentTarget)} />
          <span class="button"><Folder aria-hidden="true" /> Choose a folder</span>
        </label>
        <span class="soft small">Notes, such as Obsidian’s</span>
      </div>
    {/if}
    <EncodingChoice
      used={encoding || (preview?.encoding ?? '')}
      problem={fetched.problem}
      onchoose={(chosen) => (encoding = chosen)}
    />
    {#if preview && maps.length > 1}
      <label class="spread">
        For the map
        <select
          value={onto || preview.map}
          onchange={(event) => {
            onto = event.currentTarget.value;
            given = {};
          }}
        >
          {#each maps as map (map.id)}<option value={map.id}>{map.name}</option>{/each}
        </select>
      </label>
    {/if}
    {#if columns.length}<ColumnRoles {columns} labels={ROLES} />{/if}
    <h3 class="eyebrow">Players learn of new entries</h3>
    <OptionButtons
      label="Players learn of new entries"
      options={Object.entries(FOUND).map(([value, label]) => ({ value, label }))}
      picked={[visibility]}
      onpick={(picked) => (visibility = picked as typeof visibility)}
    />
    <p class="soft small">Then they get an entry’s name, and any line marked “Read aloud:”. The rest stays yours.</p>
    {#if preview?.lacking || whole}
      <div class="spread ruled">
        <label for="{id}-whole">
          Remove the entries that this copy lacks ({preview?.lacking ?? 0})
          <span class="soft small hint">Those that were found or added to are kept even so.</span>
        </label>
        <Switch id="{id}-whole" on={whole} ontoggle={(on) => (whole = on)} />
      </div>
    {/if}
  {/snippet}
  {#if preview}<KeyLines {preview} {given} ongive={(index, place) => (given = { ...given, [index]: place })} />{/if}
  {#if preview?.tables.length}
    <h3 class="eyebrow">Tables that come with it</h3>
    <p>{preview.tables.join(', ')}</p>
  {/if}
</PasteImport>

<style>
  .chooser {
    position: relative;
    flex: none;
  }

  .hint {
    display: block;
  }
</style>
