<!-- @component A badge that tells a campaign made from a backup or a copy from its original. -->
<script lang="ts">
  import { formatDate } from './dates';

  const { copied }: { copied: number | null | undefined } = $props();
</script>

{#if copied}<span class="badge">Copy of {formatDate(copied)}</span>{/if}
