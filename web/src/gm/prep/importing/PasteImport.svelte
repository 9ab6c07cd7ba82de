<!--
  @component
  The layout of an import from pasted text or a file: the source, what Wending makes of it, and Import.
-->
<script lang="ts">
  import { onMount, type Snippet, untrack } from 'svelte';
  import Sheet from '~icons/lucide/file-text';
  import Close from '~icons/lucide/x';

  import { recall, remember } from '../../../api/storage';
  import { useViewer } from '../../../api/viewer.svelte';
  import TitleBar from '../../../widgets/controls/TitleBar.svelte';
  import Warning from '../../../widgets/controls/Warning.svelte';
  import type { Pasted } from './pasted.svelte';

  interface Props {
    title: string;
    /** What the box for text is called, an example for it, and the kinds of file that will do instead. */
    label: string;
    example: string;
    kinds: string;
    pasted: Pasted;
    problem: string;
    /** What will happen, in a line. */
    summary: string;
    skipped: string[];
    ready: boolean;
    options: Snippet;
    children: Snippet;
    onchange?: () => void;
    /** Gives whether it was imported. */
    onimport: () => Promise<boolean>;
    onclose: () => void;
  }

  let {
    title,
    label,
    example,
    kinds,
    pasted = $bindable(),
    problem,
    summary,
    skipped,
    ready,
    ...rest
  }: Props = $props();
  const viewer = useViewer();

  // Text outlasts a reload of the page. It is forgotten once it is imported, or the board is closed.
  const draft = untrack(() => `draft.${viewer.view.now?.campaign}.${label}`);
  onMount(() => {
    pasted.text ||= recall(draft) ?? '';
  });

  function edited(): void {
    remember(draft, pasted.text || null);
    rest.onchange?.();
  }

  function close(): void {
    remember(draft, null);
    rest.onclose();
  }

  async function bringIn(): Promise<void> {
    if (await rest.onimport()) remember(draft, null);
  }

  function take(file: File | null): void {
    pasted.file = file;
    rest.onchange?.();
  }

  /** A file dropped here is for this page, and need not be recognised. */
  function drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    take(file);
  }
</script>

<section class="stack board" aria-label={title} data-unfinished={pasted.upload ? true : undefined} ondrop={drop}>
  <TitleBar {title} onclose={close} />
  <div class="halves">
    <div class="stack">
      {#if pasted.file}
        <p class="spread file">
          <Sheet aria-hidden="true" /><b>{pasted.file.name}</b>
          <button class="quiet square" aria-label="Put the file away" onclick={() => take(null)}><Close /></button>
        </p>
      {:else}
        <textarea
          aria-label={label}
          rows="8"
          spellcheck="false"
          placeholder={example}
          bind:value={pasted.text}
          oninput={edited}
          {@attach (box) => box.focus()}></textarea>
        <div class="spread">
          <label class="chooser">
            <input class="overlay" type="file" onchange={(event) => take(event.currentTarget.files?.[0] ?? null)} />
            <span class="button"><Sheet aria-hidden="true" /> Choose a file</span>
          </label>
          <span class="soft small">{kinds}</span>
        </div>
      {/if}
      {@render rest.options()}
    </div>
    <div class="stack">
      {#if problem}
        {#each problem.split('\n') as text, index (index)}<Warning urgent {text} />{/each}
      {:else if summary}
        {@render rest.children()}
        {#if skipped.length}
          <details open={skipped.length < 6}>
            <summary><b>Left out, or guessed at ({skipped.length})</b></summary>
            <ul class="stack small soft">
              {#each skipped as text, index (index)}<li>{text}</li>{/each}
            </ul>
          </details>
        {/if}
      {:else}
        <p class="aside">{pasted.upload ? 'Reading…' : 'Paste it in, and see here how it is read.'}</p>
      {/if}
    </div>
  </div>
  <div class="spread foot">
    <p aria-live="polite">{problem ? '' : summary}</p>
    <button
      class="primary"
      disabled={!ready || problem !== ''}
      aria-disabled={viewer.busy}
      onclick={() => viewer.tap(bringIn)}
    >
      Import
    </button>
  </div>
</section>

<style>
  .board {
    padding: 1rem 1rem 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
  }

  .halves {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    align-items: start;
    gap: 1rem 1.5rem;
  }

  @media (max-width: 900px) {
    .halves {
      grid-template-columns: minmax(0, 1fr);
    }
  }

  textarea {
    padding-block: 0.5rem;
  }

  .chooser {
    position: relative;
    flex: none;
  }

  .file {
    padding-left: 0.7rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
  }

  .file b {
    flex: 1;
    min-width: 0;
  }

  ul {
    gap: 0.3rem;
  }

  .foot {
    position: sticky;
    /* The pages that hold this are padded below, and it would hang above that. */
    bottom: -3rem;
    margin-inline: -1rem;
    padding: 0.7rem 1rem;
    border-top: 1px solid var(--line);
    border-radius: 0 0 var(--radius) var(--radius);
    background: var(--raised);
  }
</style>
