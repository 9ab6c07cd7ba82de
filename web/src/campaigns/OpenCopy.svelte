<!--
  @component
  A button that opens a campaign's file, such as a downloaded copy. One may also be dropped on the page.
-->
<script lang="ts">
  import Folder from '~icons/lucide/folder-open';

  const { onpick }: { onpick: (file: File) => void } = $props();

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.files?.[0]) onpick(input.files[0]);
    input.value = '';
  }

  function drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    onpick(file);
  }
</script>

<svelte:window ondragover={(event) => event.preventDefault()} ondrop={drop} />

<label>
  <input class="overlay" type="file" onchange={pick} />
  <span class="button"><Folder aria-hidden="true" />Open a campaign file</span>
</label>

<style>
  label {
    position: relative;
    align-self: flex-start;
  }
</style>
