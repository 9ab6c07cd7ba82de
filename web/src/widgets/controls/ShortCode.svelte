<!-- @component A short code, in two halves so that it is easy to read out. -->
<script lang="ts">
  const { code }: { code: string } = $props();
  const half = $derived(Math.ceil(code.length / 2));
</script>

<code>{code.slice(0, half)} {code.slice(half)}</code>

<style>
  code {
    color: var(--ink);
    font: 600 1.1em var(--font-text);
    letter-spacing: 0.1em;
    white-space: nowrap;
  }
</style>
