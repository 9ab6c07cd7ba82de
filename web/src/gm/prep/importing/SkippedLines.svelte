<!-- @component A list of what an import leaves out. -->
<script lang="ts">
  const { lines, open = true }: { lines: string[]; open?: boolean } = $props();
</script>

{#if lines.length}
  <details {open}>
    <summary><b>Skipped ({lines.length})</b></summary>
    <ul class="stack small">
      {#each lines as text, index (index)}<li>{text}</li>{/each}
    </ul>
  </details>
{/if}

<style>
  ul {
    gap: 0.3rem;
  }
</style>
