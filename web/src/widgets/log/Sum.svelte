<!-- @component The lines behind a number, each with its rule and where that comes from. -->
<script lang="ts">
  import type { Why } from '../../api/types';
  import { useOpenRule } from './citations';
  import OriginBadge from './OriginBadge.svelte';

  const { why }: { why: Why[] } = $props();
  const openRule = useOpenRule();
</script>

<ul class="small" aria-label="The sum">
  {#each why as { text, rule, origin }, index (index)}
    <li>
      <span>{text}</span>
      <span class="source">
        <OriginBadge {origin} /> ·
        {#if openRule && rule}<button role="link" onclick={() => openRule(rule)}>{rule}</button>{:else}{rule}{/if}
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    margin-bottom: 0.4rem;
    padding-left: 0.7rem;
    border-left: 2px solid var(--line);
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.75rem;
    padding: 0.12rem 0;
  }

  .source {
    margin-left: auto;
    color: var(--ink-soft);
    font-size: 0.78rem;
  }

  button {
    min-width: 0;
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    text-decoration-line: underline;
    text-decoration-style: dotted;
  }
</style>
