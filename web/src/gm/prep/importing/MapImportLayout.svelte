<!-- @component The layout for a map that is about to come in: the map, the choices beside it, and a footer for the button. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label?: string;
    mapArea: Snippet;
    children: Snippet;
    footer: Snippet;
  }

  const { label = 'Import', mapArea, children, footer }: Props = $props();
</script>

<section aria-label={label}>
  <div class="land">{@render mapArea()}</div>
  <div class="side">
    <div class="scroll stack">{@render children()}</div>
    <div class="stack foot">{@render footer()}</div>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(19rem, 28vw, 26rem);
  }

  .land,
  .side {
    display: flex;
    flex-direction: column;
  }

  .land {
    border-right: 1px solid var(--line);
    background: var(--paper);
  }

  .scroll {
    flex: 1;
    padding: 0.85rem 1rem;
  }

  .foot {
    padding: 0.7rem 1rem;
    border-top: 1px solid var(--line);
    background: var(--raised);
  }

  @media (max-width: 600px) {
    section {
      grid-template: 40% minmax(0, 1fr) / minmax(0, 1fr);
    }
  }
</style>
