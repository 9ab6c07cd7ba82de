<!-- @component A file of a game that was picked or dropped, which is opened in the form for the GM to look over. -->
<script lang="ts">
  import { useViewer } from '../../../api/viewer.svelte';
  import TitleBar from '../../../widgets/controls/TitleBar.svelte';
  import Warning from '../../../widgets/controls/Warning.svelte';
  import { useWorkspace } from '../../workspace.svelte';
  import { GameDraft } from './draft.svelte';

  const { file, onclose }: { file: File; onclose: () => void } = $props();
  const workspace = useWorkspace();
  const draft = new GameDraft(useViewer());

  async function open(): Promise<void> {
    await draft.load(file);
    if (draft.problem) return;
    workspace.book = undefined;
    workspace.tab = 'Rules';
    onclose();
  }
</script>

<TitleBar title="{file.name} is a game" {onclose} />
<p>It opens in Your game, in place of any unsaved changes there. Play goes on as it is until you save it.</p>
{#if draft.problem}<div class="problem"><Warning urgent text={draft.problem} /></div>{/if}
<div><button class="primary" onclick={open}>Open it</button></div>

<style>
  .problem {
    white-space: pre-line;
  }
</style>
