<!-- @component Words in a note that show a place or a person, or roll. They are no button, so that they wrap. -->
<script lang="ts">
  import Dice from '~icons/lucide/dice-5';

  import { type Link, useFollow } from './follow';

  const { link, text }: { link: Link; text: string } = $props();
  const follow = useFollow();

  function press(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    follow(link);
  }
</script>

{#if link.type === 'ToRoll'}
  <span class="roll" role="button" tabindex="0" title={link.title} onclick={() => follow(link)} onkeydown={press}>
    <Dice aria-hidden="true" />{text}
  </span>
{:else}
  <span role="link" tabindex="0" onclick={() => follow(link)} onkeydown={press}>{text}</span>
{/if}

<style>
  /* The padding makes room for a thumb, and moves no line. */
  span {
    padding-block: 0.2em;
    color: var(--accent);
    text-decoration: underline;
    text-underline-offset: 0.15em;
    cursor: pointer;
  }

  /* The die stands in the padding, so that no line breaks between it and its words. */
  .roll {
    position: relative;
    padding-left: 0.95em;
    text-decoration-style: dotted;
  }

  .roll :global(svg) {
    position: absolute;
    top: 0.6em;
    left: 0;
    font-size: 0.8em;
  }

  @media print {
    span {
      color: inherit;
      text-decoration: none;
    }

    .roll {
      padding-left: 0;
    }

    .roll :global(svg) {
      display: none;
    }
  }
</style>
