<!-- @component Content that is printed in place of the page, for as long as this is mounted. -->
<script lang="ts">
  import { flushSync, type Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
  let printing = $state(false);

  /** The page scrolls in a box of the screen's height, which would cut the print short. */
  function onBody(sheet: HTMLElement): () => void {
    document.body.append(sheet);
    document.documentElement.classList.add('has-paper');
    return () => {
      sheet.remove();
      document.documentElement.classList.toggle('has-paper', document.querySelector('body > .on-paper') !== null);
    };
  }
</script>

<svelte:window onbeforeprint={() => flushSync(() => (printing = true))} onafterprint={() => (printing = false)} />

<div hidden>
  <div class="on-paper" {@attach onBody}>
    {#if printing}{@render children()}{/if}
  </div>
</div>

<style>
  .on-paper {
    display: none;
  }

  @media print {
    :global(.has-paper body) {
      background: none;
    }

    :global(.has-paper body > :not(.on-paper)) {
      display: none;
    }

    :global(html.has-paper) {
      color-scheme: light !important;
    }

    .on-paper {
      --accent: #000;
      --ink-soft: #444;
      --line: #bbb;
      --line-strong: #777;
      display: block;
      color: #000;
      font-size: 10.5pt;
    }
  }
</style>
