<!-- @component A chapter of the page, or the box of one named thing, with a button for what is folded away in it. -->
<script lang="ts">
  import type { FormLine, Rule } from '../../../api/types';
  import { useViewer } from '../../../api/viewer.svelte';
  import { spotlightIfSought } from '../../../widgets/controls/spotlight';
  import Warning from '../../../widgets/controls/Warning.svelte';
  import Buttons from './Buttons.svelte';
  import { anchorOf } from './draft.svelte';
  import Line from './Line.svelte';
  import Parts from './Parts.svelte';
  import { hasMore } from './lines';

  /** `rule` is the one that a sum cites for a number in this chapter. */
  const { line, rule }: { line: FormLine; rule?: Rule } = $props();

  const viewer = useViewer();

  let all = $state(false);
  const isBox = $derived(line.layout === 'box');
  const [first] = $derived(line.parts);
  const title = $derived(typeof first === 'object' && first.type === 'blank' ? first.words : String(first));
</script>

<div id={anchorOf(line.id)} class={line.layout} role="group" aria-label={title}>
  <div class="top">
    {#if isBox}
      <div class="title"><Parts parts={line.parts} /></div>
    {:else}
      <h3 {@attach rule && spotlightIfSought(viewer, rule.id)}>{title} <span class="soft small">{rule?.id}</span></h3>
    {/if}
    {#if all || rule || hasMore(line.under)}
      <button class="more small" aria-expanded={all} aria-label="{title}: more" onclick={() => (all = !all)}>
        {all ? 'Less' : 'More'}
      </button>
    {/if}
    {#if isBox}<Buttons buttons={line.buttons} />{/if}
  </div>
  {#if all && rule}<p class="soft">{rule.ruling}</p>{/if}
  {#each line.faults as text, index (index)}<Warning {text} />{/each}
  {#each line.under as each (each.id)}<Line line={each} {all} />{/each}
  {#if !isBox && line.buttons.length}<div class="add"><Buttons buttons={line.buttons} worded /></div>{/if}
</div>

<style>
  .chapter {
    padding: 0.9rem 0 1.1rem;
    border-top: 1px solid var(--line);
  }

  .box {
    margin-top: 0.6rem;
    padding: 0.45rem 0.6rem 0.55rem 0.9rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
  }

  .top {
    display: flex;
    align-items: center;
    margin-bottom: 0.15rem;
  }

  h3,
  .title {
    flex: 1;
    min-width: 0;
  }

  h3 {
    font-size: 1.45rem;
  }

  h3 span {
    margin-left: 0.4rem;
    font-family: var(--font-text);
    font-weight: 400;
  }

  .title {
    --blank: none;
    font: 600 1.2rem var(--font-display);
  }

  .title :global(input:not(:hover):not([aria-invalid='true'])) {
    border-color: transparent;
  }

  .title > :global(span) {
    margin-left: -0.4em;
  }

  button {
    min-height: calc(var(--tap) - 8px);
  }

  .add {
    margin-top: 0.5rem;
  }
</style>
