<!-- @component The town crier, as a file for the GM to save and pass on. -->
<script lang="ts">
  import Download from '~icons/lucide/download';

  import { saveAs } from '../../api/download';
  import { Task } from '../../api/task.svelte';
  import { useViewer } from '../../api/viewer.svelte';
  import Warning from '../../widgets/controls/Warning.svelte';

  const viewer = useViewer();
  const task = new Task();

  async function save(): Promise<void> {
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    saveAs('Town crier.html', await viewer.ask('crier', { zone }));
  }
</script>

<div class="stack">
  <p>
    One page for your players to read while Wending is off. It has the coming expeditions, the map and leads as they are
    known at home, and the latest recaps and reports.
  </p>
  <p class="soft">It holds no secret and no link to your game, so you can mail it or put it on any website.</p>
  <button class="primary" aria-disabled={task.busy} onclick={() => task.run(save)}>
    <Download aria-hidden="true" />Save the town crier
  </button>
  {#if task.problem}<Warning urgent text={task.problem} />{/if}
</div>

<style>
  div {
    max-width: 40rem;
  }

  button {
    align-self: flex-start;
  }
</style>
