<!-- @component The button that shows or hides what edits a place. It stays as it is from one place to the next. -->
<script lang="ts">
  import Pencil from '~icons/lucide/pencil';

  import { useViewer } from '../../api/viewer.svelte';

  const viewer = useViewer();
</script>

<button
  class="quiet square"
  aria-label="Edit this place"
  title="Edit this place"
  aria-pressed={viewer.showsEditing}
  onclick={() => (viewer.showsEditing = !viewer.showsEditing)}
>
  <Pencil aria-hidden="true" />
</button>

<style>
  button {
    margin: -0.4rem -0.25rem;
  }
</style>
