<!-- @component A page that is removed when it is not `shown`, or only hidden if something unfinished is on it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { shown, children }: { shown: boolean; children: Snippet } = $props();

  let page = $state<HTMLElement>();
  let unfinished = $state(false);
  let typedIn: (HTMLInputElement | HTMLTextAreaElement)[] = [];

  function noteTyping({ target }: Event): void {
    const isText =
      target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === 'text');
    if (isText && target.form && !typedIn.includes(target)) typedIn.push(target);
  }

  // Before the page is drawn again, while what was on it can still be looked at.
  $effect.pre(() => {
    if (shown) {
      unfinished = true;
      return;
    }
    typedIn = typedIn.filter((box) => box.isConnected && box.value);
    unfinished = typedIn.length > 0 || Boolean(page?.querySelector('[data-unfinished]'));
  });
</script>

{#if shown || unfinished}
  <div class={{ away: !shown }} bind:this={page} oninput={noteTyping}>{@render children()}</div>
{/if}

<style>
  div {
    display: contents;
  }

  .away {
    display: none;
  }
</style>
