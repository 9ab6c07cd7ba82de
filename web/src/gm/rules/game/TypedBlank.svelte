<!-- @component A blank to type in, which is as large as its text. What is typed stays until the GM moves on. -->
<script lang="ts">
  import type { Blank } from '../../../api/types';
  import { useDraft } from './draft.svelte';

  const { blank }: { blank: Blank } = $props();
  const draft = useDraft();

  let typed = $state<string | null>(null);
  let hasFocus = $state(false);
  $effect(() => {
    if (!hasFocus && !draft.busy) typed = null;
  });

  const value = $derived(typed ?? blank.value);
  const placeholder = $derived(blank.value ? '' : blank.words);
  const box = $derived({
    value,
    placeholder,
    'aria-label': blank.label,
    'aria-invalid': blank.faulty,
    onfocus: () => (hasFocus = true),
    onblur: () => (hasFocus = false),
    oninput({ currentTarget }: { currentTarget: { value: string } }) {
      typed = currentTarget.value;
      draft.fill(blank, { value: typed });
    },
  });
</script>

<span class={blank.kind} data-text={value || placeholder}>
  {#if blank.kind === 'text'}
    <textarea {...box} rows="1" cols="1"></textarea>
  {:else}
    <input {...box} size="1" autocomplete="off" spellcheck="false" />
  {/if}
</span>

<style>
  span {
    display: inline-grid;
    min-width: 1.9em;
    max-width: 100%;
    line-height: 1.45;
  }

  /* An unseen copy of the text sets the size. */
  span::after {
    content: attr(data-text) '\200a';
    visibility: hidden;
    overflow: hidden;
    white-space: pre;
  }

  .text::after {
    white-space: pre-wrap;
  }

  span::after,
  input,
  textarea {
    grid-area: 1 / 1;
    min-height: 0;
    padding: 0.05em 0.35em;
    border: 0;
    border-bottom: 1px solid var(--line-strong);
    border-radius: 4px 4px 0 0;
  }

  input,
  textarea {
    width: 100%;
    overflow: hidden;
    background: var(--blank);
    resize: none;
  }

  input,
  span:not(.text)::after {
    font-weight: 600;
    text-align: center;
  }

  ::placeholder {
    font-weight: 400;
  }

  :focus-visible {
    outline-offset: 0;
  }

  [aria-invalid='true'] {
    border-color: var(--warn);
    background: var(--warn-pale);
    box-shadow: 0 1px var(--warn);
  }
</style>
