<!-- @component Your game: the campaign's procedure as sentences with blanks in them, beside what it is like in play. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';

  import type { BookView } from '../../../api/types';
  import { useViewer } from '../../../api/viewer.svelte';
  import Warning from '../../../widgets/controls/Warning.svelte';
  import { anchorOf, type GameDraft, provideDraft } from './draft.svelte';
  import Passage from './Passage.svelte';
  import Saving from './Saving.svelte';
  import Tryout from './Tryout.svelte';
  import TypedBlank from './TypedBlank.svelte';

  const props: { draft: GameDraft; book: BookView; children: Snippet } = $props();
  const draft = provideDraft(untrack(() => props.draft));
  const viewer = useViewer();

  $effect(() => {
    void viewer.revision;
    untrack(() => draft.refresh());
  });

  const ruleFor = (chapter: string) => props.book.rules.find(({ id }) => chapter === `@${id.split('.')[1]}`);
</script>

{#if draft.page}
  <div class="game">
    <div class="page sentences" data-menu-bounds>
      <h2 id={anchorOf('@')}><TypedBlank blank={draft.page.name} /></h2>
      {#each draft.page.chapters as line (line.id)}<Passage {line} rule={ruleFor(line.id)} />{/each}
    </div>
    <aside class="stack" aria-label="In play">
      <Saving page={draft.page} />
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="stack scroll ruled" tabindex="0" role="region" aria-label="Tried out"><Tryout /></div>
    </aside>
    <div class="stack">{@render props.children()}</div>
  </div>
{:else if draft.problem}
  <Warning urgent text={draft.problem} />
  <div><button onclick={() => draft.discard()}>Discard unsaved changes</button></div>
{/if}

<style>
  .game {
    --blank: var(--sunk-tint);
    display: grid;
    grid-template-columns: minmax(0, 44rem) clamp(15.5rem, 24vw, 22rem);
    align-items: start;
    column-gap: clamp(1.25rem, 2.5vw, 3rem);
  }

  .page {
    line-height: 1.95;
  }

  h2 {
    --blank: none;
    margin: -0.4rem 0 0.7rem -0.4em;
    font-size: 1.9rem;
  }

  h2 :global(input:not(:hover):not([aria-invalid='true'])) {
    border-color: transparent;
  }

  aside {
    position: sticky;
    top: 0;
    grid-area: 1 / 2 / 3;
    max-height: calc(var(--screen-height) - 6.5rem);
    padding: 0.8rem 0.9rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
  }

  .page :global(button.sign),
  .page :global(button.worded) {
    min-width: 24px;
    min-height: 24px;
    padding: 0;
    vertical-align: middle;
  }

  .page :global(button.sign) {
    font-size: 0.8rem;
  }

  .page :global(button.sign:hover) {
    background: var(--sunk);
  }

  .page :global(button.worded),
  .page :global(button.add) {
    gap: 0.2em;
    color: var(--accent);
    font-weight: 600;
  }

  /* With a mouse, the means to remove something are faint until it is pointed at. */
  @media (hover: hover) {
    .page :global(.sentence:not(:hover):not(:focus-within) .sign:not(.add)),
    .page :global(.row:not(:hover):not(:focus-within) .remove),
    .page :global(.list:not(:hover):not(:focus-within) > .end .remove) {
      opacity: 0.3;
    }
  }

  @media (max-width: 860px) {
    .game {
      grid-template-columns: minmax(0, 1fr);
    }

    aside {
      position: static;
      grid-area: 1 / 1;
      max-height: 20rem;
      margin-bottom: 1.25rem;
    }
  }
</style>
