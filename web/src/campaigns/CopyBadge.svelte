<!-- @component Tells a campaign that was made from a backup or a copy from its original. -->
<script lang="ts">
  import { dated } from './dates';

  const { copied }: { copied: number | null | undefined } = $props();
</script>

{#if copied}<span class="badge">Copy of {dated(copied)}</span>{/if}
