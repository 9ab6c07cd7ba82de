<!-- @component What can be done about trouble with the campaign's file, and the button that does it. -->
<script lang="ts">
  import Restore from '~icons/lucide/archive-restore';

  import { Fetched } from '../../api/fetched.svelte';
  import { post } from '../../api/routes';
  import { Task } from '../../api/task.svelte';
  import type { FileTrouble } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import { keepReport } from '../../campaigns/recoveryReport';

  const ADVICE: Partial<Record<FileTrouble['kind'], string>> = {
    spoilt: 'Wending still has the game as it stands, and can save it again. Nothing is overwritten.',
    unreadable: 'Wending can put it together from what is whole in it, and from its backups. Nothing is overwritten.',
    behind: 'An older copy may have been put in its place. Recover that play, or go on with the file as it is.',
  };

  const { trouble }: { trouble: FileTrouble } = $props();
  const { key } = useViewer();
  const task = new Task();
  const file = new Fetched(() => () => post(key, 'file', {}));
  const isAnothers = $derived(file.value?.is_mine === false);
  const advice = $derived(ADVICE[trouble.kind] && isAnothers ? 'The first GM can recover it.' : ADVICE[trouble.kind]);

  const recover = () =>
    task.run(async () => {
      keepReport(key, (await post(key, 'backups/recover', {})).report);
      location.reload();
    });
  const keepFile = () => task.run(() => post(key, 'backups/keep-file', {}));
</script>

<p role="alert"><b>{trouble.text}</b> {task.problem || advice}</p>
{#if advice && !file.pending && !isAnothers}
  <div class="row">
    <button class="primary" aria-disabled={task.busy} onclick={recover}>
      <Restore aria-hidden="true" />{task.busy ? 'Working…' : 'Recover and play on'}
    </button>
    {#if trouble.kind === 'behind'}
      <button aria-disabled={task.busy} onclick={keepFile}>Keep this file</button>
    {/if}
  </div>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
