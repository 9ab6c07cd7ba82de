<!-- @component Text, with the words that were sought picked out. -->
<script lang="ts">
  const { text, words }: { text: string; words: string[] } = $props();
  const query = $derived(words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|'));
  const pieces = $derived(query ? text.split(new RegExp(`(${query})`, 'i')) : [text]);
</script>

{#each pieces as piece, index (index)}{#if index % 2}<mark>{piece}</mark>{:else}{piece}{/if}{/each}

<style>
  mark {
    border-radius: 2px;
    background: var(--accent-tint);
    color: inherit;
  }
</style>
