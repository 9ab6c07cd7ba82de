<!-- @component One entry of a book: a title over two columns, and perhaps something wide below them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import { useViewer } from '../../api/viewer.svelte';
  import { spotlightIfSought } from '../../widgets/controls/spotlight';

  const {
    title,
    cite = '',
    children,
    beside,
    below,
  }: { title: string; cite?: string; children: Snippet; beside: Snippet; below?: Snippet } = $props();
  const viewer = useViewer();
</script>

<article aria-label={title} {@attach spotlightIfSought(viewer, cite)}>
  <div class="stack">
    <h3>{title} <span class="soft small">{cite}</span></h3>
    {@render children()}
  </div>
  <div class="stack">{@render beside()}</div>
  {@render below?.()}
</article>

<style>
  article {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 3rem;
    max-width: 64rem;
    padding-top: 1rem;
    border-top: 1px solid var(--line);
  }

  .stack {
    flex: 1 1 19rem;
    gap: 0.45rem;
  }

  .stack:first-child {
    flex: 1.4 1 24rem;
  }

  h3 {
    font-size: 1.3rem;
  }

  span {
    margin-left: 0.4rem;
    font-family: var(--font-text);
    font-weight: 400;
  }
</style>
