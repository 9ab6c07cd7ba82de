<!-- @component A file of a game that was picked or dropped, to be looked over in the form or changed to. -->
<script lang="ts">
  import { fetchLive } from '../../../api/fetched.svelte';
  import { useViewer } from '../../../api/viewer.svelte';
  import TitleBar from '../../../widgets/controls/TitleBar.svelte';
  import Warning from '../../../widgets/controls/Warning.svelte';
  import { useWorkspace } from '../../workspace.svelte';
  import ChangeGame from '../ChangeGame.svelte';
  import { GameDraft } from './draft.svelte';

  const { file, onclose }: { file: File; onclose: () => void } = $props();
  const workspace = useWorkspace();
  const viewer = useViewer();
  const draft = new GameDraft(viewer);
  const books = fetchLive(viewer, 'rules', () => ({}));

  async function open(): Promise<void> {
    await draft.load(file);
    if (draft.problem) return;
    workspace.book = undefined;
    workspace.tab = 'Rules';
    onclose();
  }
</script>

{#if books.value?.some((book) => book.has_form)}
  <TitleBar title="{file.name} is a game" {onclose} />
  <p>It opens in Your game, in place of any unsaved changes there. Play goes on as it is until you save it.</p>
  {#if draft.problem}<div class="problem"><Warning urgent text={draft.problem} /></div>{/if}
  <div><button class="primary" onclick={open}>Open it</button></div>
{:else if books.value}<ChangeGame {file} {onclose} />{:else if books.problem}<Warning text={books.problem} />{/if}

<style>
  .problem {
    white-space: pre-line;
  }
</style>
