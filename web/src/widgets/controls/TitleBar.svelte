<!-- @component A title with a Close button. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Close from '~icons/lucide/x';

  const { title, onclose, children }: { title: string; onclose: () => void; children?: Snippet } = $props();
</script>

<div class="spread">
  <h2>{title}</h2>
  {@render children?.()}
  <button type="button" class="quiet square" aria-label="Close" onclick={onclose}><Close /></button>
</div>

<style>
  h2 {
    flex: 1;
    min-width: 0;
  }

  button {
    margin: -0.4rem -0.4rem -0.4rem 0;
  }
</style>
