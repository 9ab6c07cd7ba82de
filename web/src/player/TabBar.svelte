<!-- @component A player's tabs, each with its picture. More than three have the picture over the name, to fit a phone. -->
<script lang="ts">
  import type { Component } from 'svelte';

  interface Props {
    tabs: { name: string; Picture: Component }[];
    current: string | null;
    onpick: (name: string) => void;
  }

  const { tabs, current, onpick }: Props = $props();
</script>

<nav aria-label="Tabs" class={{ many: tabs.length > 3 }}>
  {#each tabs as { name, Picture } (name)}
    <button aria-current={name === current ? 'page' : undefined} onclick={() => onpick(name)}>
      <Picture aria-hidden="true" />{name}
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    padding-bottom: env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
  }

  button {
    flex: 1;
    min-height: 3.25rem;
    border: 0;
    border-radius: 0;
    background: none;
    color: var(--ink-soft);
    outline-offset: -3px;
  }

  .many button {
    flex-direction: column;
    gap: 0.15rem;
    padding-inline: 0;
    font-size: 0.85rem;
  }

  .many :global(svg) {
    font-size: 1.15rem;
  }

  [aria-current] {
    box-shadow: inset 0 3px var(--accent);
    color: var(--accent);
    font-weight: 600;
  }
</style>
