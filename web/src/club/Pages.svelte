<!-- @component Buttons that turn the pages of a list, which has its newest first. -->
<script lang="ts">
  let { page = $bindable(), pages }: { page: number; pages: number } = $props();
  const shown = $derived(Math.min(page, pages - 1));
</script>

{#if pages > 1}
  <div class="spread">
    <button disabled={shown === 0} onclick={() => (page = shown - 1)}>Newer</button>
    <span class="soft small">Page {shown + 1} of {pages}</span>
    <button disabled={shown === pages - 1} onclick={() => (page = shown + 1)}>Older</button>
  </div>
{/if}
