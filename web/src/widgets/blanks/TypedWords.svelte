<!-- @component A blank in a sentence to type in, which is as large as its text. A `long` one wraps. -->
<script lang="ts">
  import type { HTMLInputAttributes, HTMLTextareaAttributes } from 'svelte/elements';

  interface Props extends Pick<HTMLInputAttributes & HTMLTextareaAttributes, 'required' | 'maxlength' | 'inputmode'> {
    label: string;
    value: string;
    placeholder?: string;
    long?: boolean;
    faulty?: boolean;
    oninput: (typed: string) => void;
    onfocus?: () => void;
    onblur?: () => void;
  }

  const { label, long = false, faulty = false, oninput, ...given }: Props = $props();
  const box = $derived({
    ...given,
    'aria-label': label,
    'aria-invalid': faulty,
    oninput: ({ currentTarget }: { currentTarget: { value: string } }) => oninput(currentTarget.value),
  });
</script>

<span class={{ text: long }} data-text={given.value || given.placeholder}>
  {#if long}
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
    padding: var(--blank-padding, 0.05em) 0.35em;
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
