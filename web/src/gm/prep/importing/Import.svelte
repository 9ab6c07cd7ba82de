<!--
  @component
  The page for a picked or dropped file. The server says what it is, or the GM does if it could be two things.
-->
<script lang="ts" module>
  import type { FileUpload } from '../../../api/types';

  /** The GM's choices that change how a file is read. */
  export type ReadOptions = Required<Pick<FileUpload, 'kind' | 'words' | 'update' | 'name' | 'encoding'>>;

  /** What a page for one kind of file is handed. `finish` imports it, and is true if that was done. */
  export interface Importing {
    filename: string;
    problem: string;
    pending: boolean;
    readOptions: ReadOptions;
    onread: (change: Partial<ReadOptions>) => void;
    finish: (more?: Partial<FileUpload>) => Promise<boolean>;
    onclose: () => void;
  }
</script>

<script lang="ts">
  import { untrack } from 'svelte';

  import { Fetched } from '../../../api/fetched.svelte';
  import { idempotencyKey } from '../../../api/routes';
  import { useViewer } from '../../../api/viewer.svelte';
  import TitleBar from '../../../widgets/controls/TitleBar.svelte';
  import Warning from '../../../widgets/controls/Warning.svelte';
  import GameImport from '../../rules/game/GameImport.svelte';
  import RulesImport from '../../rules/RulesImport.svelte';
  import { useWorkspace } from '../../workspace.svelte';
  import KeyImport from '../keys/KeyImport.svelte';
  import PictureImport from '../pictures/PictureImport.svelte';
  import TableImport from '../tables/TableImport.svelte';
  import CharacterImport from './CharacterImport.svelte';
  import EncodingChoice from './EncodingChoice.svelte';
  import ImportFileButton from './ImportFileButton.svelte';
  import MapImport from './MapImport.svelte';
  import { contentOf } from './upload';

  const KINDS: Record<NonNullable<ReadOptions['kind']>, [title: string, hint: string]> = {
    hex: ['A hex map', 'Each line gives a hex its terrain.'],
    square: ['A square map', 'It draws floor and walls.'],
    zone: ['A zone map', 'Each line joins rooms to one another.'],
    picture: ['A picture of a map', 'You align a grid with it.'],
    key: ['A key', 'Each line says what is at a place on a map that you already have.'],
    table: ['A table', 'Each line is something that a roll can bring up.'],
    character: ['A character', 'It fills in a sheet.'],
    rules: ['House rules', 'Each line changes a setting of a book.'],
    procedure: ['A game', 'It says how your table travels, camps and delves.'],
  };

  const props: { file: File } = $props();
  const file = untrack(() => props.file);
  const viewer = useViewer();
  const workspace = useWorkspace();
  const content = contentOf(file);
  const key = idempotencyKey();

  let readOptions = $state.raw<ReadOptions>({ kind: null, words: {}, update: null, name: '', encoding: '' });
  const group = untrack(() => viewer.view.now?.group?.id);
  const fetched = new Fetched(() => {
    const asked = { ...readOptions, filename: file.name, group };
    return async () => viewer.ask('import/preview', { ...asked, content: await content });
  });
  const found = $derived(fetched.value);
  const other = $derived(found?.type === 'other' && found.surely ? found.kinds[0] : null);

  const onclose = () => (workspace.importing = null);
  const onread = (change: Partial<ReadOptions>) => (readOptions = { ...readOptions, ...change });
  const finish = async (more: Partial<FileUpload> = {}) =>
    viewer.command('import', { ...readOptions, filename: file.name, content: await content, group, key, ...more });
  const { problem, pending } = $derived(fetched);
  const importing = $derived({ filename: file.name, problem, pending, readOptions, onread, finish, onclose });
</script>

{#if found?.type === 'map'}
  <MapImport preview={found} {...importing} />
{:else if other === 'picture'}
  <PictureImport {file} {onclose} />
{:else}
  <section class="scroll" aria-label="Import">
    <div class={['stack', 'sheet', { wide: other && other !== 'procedure' }]}>
      {#if found?.type === 'character'}
        <CharacterImport preview={found} {...importing} />
      {:else if other === 'key'}
        <KeyImport {file} encoding={readOptions.encoding} {onclose} />
      {:else if other === 'table'}
        <TableImport {file} encoding={readOptions.encoding} {onclose} />
      {:else if other === 'rules'}
        <RulesImport {file} {onclose} />
      {:else if other === 'procedure'}
        <GameImport {file} {onclose} />
      {:else}
        <TitleBar title={found ? `What is ${file.name}?` : 'Import a file'} {onclose} />
        {#if problem}<Warning urgent text={problem} />{/if}
        {#if found}
          <p class="soft">Its lines could be read in more than one way. You will see it before it comes in.</p>
          {#each found.kinds as kind (kind)}
            <button class="kind" onclick={() => onread({ kind })}>
              <b>{KINDS[kind][0]}</b><span class="soft small">{KINDS[kind][1]}</span>
            </button>
          {/each}
        {:else if problem}
          <EncodingChoice used={readOptions.encoding} {problem} onchoose={(encoding) => onread({ encoding })} />
          <ImportFileButton />
        {:else}
          <p class="aside">Reading {file.name}…</p>
        {/if}
      {/if}
    </div>
  </section>
{/if}

<style>
  section {
    padding: 1.5rem 1rem 3rem;
  }

  .sheet {
    max-width: 38rem;
    margin: 0 auto;
  }

  .wide {
    max-width: 64rem;
  }

  .kind {
    flex-direction: column;
    align-items: flex-start;
    gap: 0.1rem;
    padding: 0.7rem 1rem;
    text-align: left;
  }
</style>
