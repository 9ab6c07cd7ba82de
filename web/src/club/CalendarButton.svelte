<!-- @component A button that saves the calendar file of one expedition, or with no `id` of the whole board. -->
<script lang="ts">
  import Calendar from '~icons/lucide/calendar-plus';

  import { saveAs } from '../api/download';
  import { Task } from '../api/task.svelte';
  import { useViewer } from '../api/viewer.svelte';

  const { id = null, label }: { id?: string | null; label: string } = $props();
  const viewer = useViewer();
  const task = new Task();

  async function save(): Promise<void> {
    await task.run(async () => saveAs(id ? 'expedition.ics' : 'board.ics', await viewer.ask('board/calendar', { id })));
    if (task.problem) viewer.toastError(task.problem);
  }
</script>

<button class="quiet" aria-disabled={task.busy} onclick={save}><Calendar aria-hidden="true" />{label}</button>
