<!-- @component One field, drawn by its kind. `oninput` follows every change, and `oncommit` a finished one. -->
<script lang="ts">
  import type { Field, Option } from '../../api/types';
  import OptionButtons from '../controls/OptionButtons.svelte';
  import Stepper from '../controls/Stepper.svelte';
  import Switch from '../controls/Switch.svelte';
  import type { Value } from './edits';
  import OptionSearch from './OptionSearch.svelte';

  interface Props {
    field: Field;
    value: Value;
    /** In a cell of a grid, the label sits above a control that is kept narrow. */
    cell?: boolean;
    /** A choice is a menu, however few its options. */
    menu?: boolean;
    oninput: (value: Value) => void;
    oncommit?: () => void;
  }

  const { field, value, cell = false, menu = cell, oninput, oncommit }: Props = $props();
  const id = $props.id();
  const { label, kind, required, hint, search } = $derived(field);
  /** The option last picked by searching, which the menu gains if it lacks it. */
  let found = $state.raw<Option | null>(null);
  const options = $derived(
    found && !field.options.some((option) => option.value === found?.value) ? [...field.options, found] : field.options,
  );

  const LETTERS_IN_SEGMENTS = 30;
  const mayBeBlank = $derived(!options.some((option) => option.value === field.value));
  const segmented = $derived(
    kind === 'choice' &&
      !menu &&
      (required || !mayBeBlank) &&
      options.length <= 5 &&
      options.map((option) => option.label).join('').length <= LETTERS_IN_SEGMENTS,
  );
  const picked = $derived.by(() => {
    if (value === null) return [];
    return Array.isArray(value) ? value : [String(value)];
  });
  const text = $derived(String(value ?? ''));

  function choose(chosen: Value): void {
    oninput(chosen);
    oncommit?.();
  }

  function chooseFound(option: Option): void {
    found = option;
    choose(option.value);
  }

  const toggled = (one: string) => (picked.includes(one) ? picked.filter((other) => other !== one) : [...picked, one]);
  const typed = (event: { currentTarget: { value: string } }) => oninput(event.currentTarget.value);
</script>

<div class={['field', kind, { cell, hinted: hint }]}>
  <div class="name">
    {#if segmented || kind === 'many'}<span>{label}</span>{:else}<label for={id}>{label}</label>{/if}
    {#if hint}<p class="soft small">{hint}</p>{/if}
  </div>
  <div class="control">
    {#if kind === 'number'}
      {const { least, most } = $derived(field)}
      <Stepper
        {id}
        {label}
        {least}
        {most}
        {required}
        value={value === null ? null : Number(value)}
        {oninput}
        {oncommit}
      />
    {:else if kind === 'switch'}
      <Switch {id} on={value === true} ontoggle={choose} />
    {:else if kind === 'many'}
      <OptionButtons {label} {options} {picked} many onpick={(one) => choose(toggled(one))} />
    {:else if segmented}
      <OptionButtons {label} {options} {picked} {required} onpick={choose} />
    {:else if kind === 'choice'}
      <select
        {id}
        {required}
        value={text}
        onchange={(event) => choose(options[event.currentTarget.selectedIndex - Number(mayBeBlank)]?.value ?? null)}
      >
        {#if mayBeBlank}<option value="">{required ? 'Choose…' : '—'}</option>{/if}
        {#each options as option (option.value)}<option value={option.value}>{option.label}</option>{/each}
      </select>
    {:else if kind === 'paragraph'}
      <textarea
        {id}
        {required}
        rows={Math.min(12, Math.max(3, text.split('\n').length))}
        value={text}
        oninput={typed}
        onchange={() => oncommit?.()}></textarea>
    {:else}
      <input {id} {required} autocomplete="off" value={text} oninput={typed} onchange={() => oncommit?.()} />
    {/if}
  </div>
  {#if search}<OptionSearch {label} among={search} onpick={chooseFound} />{/if}
</div>

<style>
  .field {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.15rem 0.75rem;
    min-width: 0;
  }

  .name {
    flex: 1 1 2.5rem;
    min-width: min-content;
  }

  .hinted .name {
    flex-basis: 7rem;
  }

  .control {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    max-width: 100%;
  }

  :is(.text, .paragraph, .many, .cell) > * {
    flex: 1 1 100%;
  }

  .cell .name {
    color: var(--ink-soft);
    font-size: 0.8rem;
  }
</style>
