<!-- @component The title of something that can be closed. -->
<script lang="ts">
  import Close from '~icons/lucide/x';

  const { title, onclose }: { title: string; onclose: () => void } = $props();
</script>

<div class="spread">
  <h2>{title}</h2>
  <button type="button" class="quiet square" aria-label="Close" onclick={onclose}><Close /></button>
</div>

<style>
  h2 {
    min-width: 0;
  }

  button {
    margin: -0.4rem -0.4rem -0.4rem 0;
  }
</style>
