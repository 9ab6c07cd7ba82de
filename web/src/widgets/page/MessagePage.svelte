<!-- @component A whole page that says one thing. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import mark from '../../theme/mark.svg';

  const { title, children }: { title: string; children?: Snippet } = $props();
</script>

<main class="stack">
  <img src={mark} alt="" width="56" height="56" />
  <h1>{title}</h1>
  {@render children?.()}
</main>

<style>
  main {
    align-items: center;
    max-width: 28rem;
    margin: 0 auto;
    padding: 22vh 1.25rem 2rem;
    text-align: center;
  }

  h1 {
    font-size: 1.7rem;
  }
</style>
