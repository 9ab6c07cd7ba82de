<!-- @component One cell of a rule's table, which is changed where it stands. -->
<script lang="ts">
  import Back from '~icons/lucide/undo-2';

  import type { Field, Offer } from '../../api/types';
  import Switch from '../../widgets/controls/Switch.svelte';

  interface Props {
    field: Field;
    reset: Offer | null;
    /** Gives whether the value was taken. */
    onchange: (value: string | boolean) => Promise<boolean>;
    onreset: (reset: Offer) => void;
  }

  const { field, reset, onchange, onreset }: Props = $props();
  const id = $props.id();
  const text = $derived(String(field.value));

  async function send({ currentTarget: box }: { currentTarget: HTMLInputElement | HTMLSelectElement }): Promise<void> {
    if (!(await onchange(box.value))) box.value = text;
  }
</script>

<td class={{ changed: reset }}>
  <div>
    <label class="unseen" for={id}>{field.label}</label>
    {#if field.kind === 'switch'}
      <Switch {id} on={field.value === true} ontoggle={onchange} />
    {:else if field.kind === 'choice'}
      <select {id} value={text} onchange={send}>
        {#each field.options as { value, label } (value)}<option {value}>{label}</option>{/each}
      </select>
    {:else if field.kind === 'number'}
      {const digits = $derived(Math.max(String(field.least).length, String(field.most).length))}
      <input
        {id}
        type="number"
        min={field.least}
        max={field.most}
        step="any"
        style:--letters={digits}
        value={text}
        onchange={send}
      />
    {:else}
      <input
        {id}
        autocomplete="off"
        title={field.hint || undefined}
        style:--letters={Math.max(5, text.length)}
        value={text}
        onchange={send}
      />
    {/if}
    {#if reset}
      <button
        class="quiet square"
        title={reset.title}
        aria-label="{field.label}: {reset.title}"
        onclick={() => onreset(reset)}
      >
        <Back aria-hidden="true" />
      </button>
    {/if}
  </div>
</td>

<style>
  td {
    padding: 0 0.15rem;
  }

  div {
    position: relative;
    display: flex;
    align-items: center;
  }

  input,
  select {
    border-color: transparent;
    background-color: transparent;
  }

  input {
    flex: 1 0 auto;
    width: calc(min(var(--letters), 72) * 0.9ch + 1.6rem);
    min-width: var(--tap);
    appearance: textfield;
    text-align: left;
    text-decoration-line: underline;
    text-decoration-style: dotted;
    text-decoration-color: var(--line-strong);
    text-underline-offset: 0.3em;
  }

  input::-webkit-inner-spin-button {
    appearance: none;
  }

  select {
    width: auto;
    max-width: none;
  }

  :is(input, select):is(:hover, :focus) {
    border-color: var(--line-strong);
    background-color: var(--raised);
    text-decoration: none;
  }

  .changed {
    background: var(--accent-pale);
    box-shadow: inset 3px 0 var(--accent);
  }

  .changed :is(input, select) {
    color: var(--accent);
    font-weight: 700;
  }
</style>
