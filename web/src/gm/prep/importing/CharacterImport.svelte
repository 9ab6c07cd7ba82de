<!-- @component A character about to be imported, with the sheet as this campaign's rules will have it. -->
<script lang="ts">
  import type { CharacterPreview } from '../../../api/types';
  import { useViewer } from '../../../api/viewer.svelte';
  import TitleBar from '../../../widgets/controls/TitleBar.svelte';
  import Warning from '../../../widgets/controls/Warning.svelte';
  import { useWorkspace } from '../../workspace.svelte';
  import type { Importing } from './Import.svelte';
  import SkippedLines from './SkippedLines.svelte';

  const { preview, problem, pending, readOptions, onread, finish, onclose }: Importing & { preview: CharacterPreview } =
    $props();
  const viewer = useViewer();
  const workspace = useWorkspace();

  let renamed = $state<string>();

  async function importCharacter(): Promise<void> {
    if (!(await finish())) return;
    onclose();
    workspace.tab = 'Run';
  }
</script>

<TitleBar title="Import a character" {onclose} />
{#if problem}<Warning urgent text={problem} />{/if}
<label class="spread">
  Name
  <input
    value={renamed ?? (readOptions.name || preview.name)}
    maxlength="100"
    oninput={(event) => onread({ name: (renamed = event.currentTarget.value) })}
  />
</label>
{#if preview.changes}
  <p>There is already someone of this name, who is brought up to date. For a second character, give another name.</p>
  <h3 class="eyebrow">What changes</h3>
  <p>{preview.changes.join(' ')}</p>
{/if}
<h3 class="eyebrow">Sheet</h3>
<dl>
  {#each preview.sheet as { label, value } (label)}
    <div class="spread">
      <dt class="soft">{label}</dt>
      <dd><b>{value}</b></dd>
    </div>
  {/each}
</dl>
{#if preview.pack.length}
  <h3 class="eyebrow">Pack</h3>
  <p>{preview.pack.join(', ')}</p>
{/if}
<SkippedLines lines={preview.skipped} />
<button
  class="primary"
  disabled={problem !== '' || pending}
  aria-disabled={viewer.busy}
  onclick={() => viewer.tap(importCharacter)}
>
  {preview.changes ? `Update ${preview.name}` : `Add ${preview.name} to the group`}
</button>

<style>
  input {
    flex: 1;
  }

  dl {
    margin: 0;
    columns: 3 11rem;
    column-gap: 2rem;
  }

  dl div {
    padding: 0.15rem 0;
    border-bottom: 1px solid var(--line);
    break-inside: avoid;
  }

  dd {
    margin: 0;
  }
</style>
