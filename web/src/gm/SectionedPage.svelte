<!-- @component A page in sections, with a sidebar that lists them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { Option } from '../api/types';
  import KeepUnfinished from './KeepUnfinished.svelte';

  interface Props {
    label: string;
    sections: Option[];
    current: string | undefined;
    onselect: (page: string) => void;
    sidebar?: Snippet;
    children?: Snippet;
    /**
     * In place of `children`: each section's page, by name. One that has unfinished text is kept while another is read.
     */
    page?: Snippet<[string]>;
  }

  const { label, sections, current, onselect, sidebar, children, page }: Props = $props();
</script>

<div class="sections">
  <div class="margin stack scroll">
    <nav class="stack" aria-label={label}>
      {#each sections as { value, label } (value)}
        <button class="quiet" aria-current={value === current} onclick={() => onselect(value)}>{label}</button>
      {/each}
    </nav>
    {@render sidebar?.()}
  </div>
  {#if page}
    {#each sections as { value } (value)}
      <KeepUnfinished shown={value === current}>
        <div class="section stack scroll">{@render page(value)}</div>
      </KeepUnfinished>
    {/each}
  {:else}
    {#key current}<div class="section stack scroll">{@render children?.()}</div>{/key}
  {/if}
</div>

<style>
  .sections {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(11rem, 19vw, 18rem) minmax(0, 1fr);
  }

  .margin {
    gap: 1.25rem;
    padding: 1.25rem 0.75rem;
    border-right: 1px solid var(--line);
    background: var(--paper);
  }

  nav {
    gap: 0.1rem;
  }

  button {
    justify-content: flex-start;
    font: 600 1.1rem/1.15 var(--font-display);
    text-align: left;
  }

  button[aria-current='true'] {
    background: var(--raised);
    box-shadow: inset 3px 0 var(--accent);
  }

  .section {
    gap: 1rem;
    padding: 1.5rem clamp(1rem, 3vw, 3rem) 3rem;
  }

  .section > :global(h2) {
    font-size: 1.9rem;
  }

  @media (max-width: 600px) {
    .sections {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }

    .margin {
      max-height: 4rem;
      padding-block: 0.5rem;
    }

    nav {
      flex: none;
      flex-direction: row;
      overflow-x: auto;
    }

    nav button {
      flex: none;
    }
  }
</style>
