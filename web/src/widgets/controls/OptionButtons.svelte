<!-- @component Options side by side: one of them as joined segments or, with `many`, any of them as chips. -->
<script lang="ts">
  import Check from '~icons/lucide/check';

  import type { Option } from '../../api/types';

  interface Props {
    label: string;
    options: Option[];
    picked: string[];
    many?: boolean;
    required?: boolean;
    onpick: (value: string) => void;
  }

  const { label, options, picked, many = false, required = false, onpick }: Props = $props();
  const name = $props.id();
</script>

<div class={many ? 'row chips' : 'segments'} role={many ? 'group' : 'radiogroup'} aria-label={label}>
  {#each options as option (option.value)}
    {const checked = $derived(picked.includes(option.value))}
    <label>
      <input
        class="overlay"
        type={many ? 'checkbox' : 'radio'}
        {name}
        {checked}
        required={required && !many}
        onchange={() => onpick(option.value)}
      />
      <span class={{ checked }}>
        {#if many && checked}<Check aria-hidden="true" />{/if}{option.label}
      </span>
    </label>
  {/each}
</div>

<style>
  label {
    position: relative;
  }

  span {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.25rem;
    min-width: var(--tap);
    height: 100%;
    min-height: var(--tap);
    padding: 0 0.65rem;
    border-radius: var(--radius);
    line-height: 1.1;
    text-align: center;
  }

  .segments {
    display: flex;
    border-radius: var(--radius);
    background: var(--sunk);
  }

  /* In a narrow place, the segments give up their padding. */
  .segments label {
    flex: auto;
    min-width: var(--tap);
  }

  .chips span {
    border: 1px solid var(--line-strong);
    border-radius: 2rem;
  }

  .checked {
    background: var(--ink);
    color: var(--sheet);
  }
</style>
