<!-- @component A box for a number, between buttons that lower and raise it. -->
<script lang="ts">
  import Minus from '~icons/lucide/minus';
  import Plus from '~icons/lucide/plus';

  interface Props {
    id: string;
    label: string;
    value: number | null;
    least?: number | null;
    most?: number | null;
    required?: boolean;
    /** Whether fractions are refused. */
    whole?: boolean;
    oninput: (value: number | null) => void;
    /** Called when a change is finished. Without it, the stepper itself says what is wrong with a typed number. */
    oncommit?: () => void;
  }

  const {
    id,
    label,
    value,
    least = null,
    most = null,
    required = false,
    whole = false,
    oninput,
    oncommit,
  }: Props = $props();

  function step(by: number): void {
    oninput(Math.min(most ?? Infinity, Math.max(least ?? -Infinity, (value ?? 0) + by)));
    oncommit?.();
  }
</script>

<div class="stepper">
  <button
    type="button"
    class="square"
    aria-label="Lower {label}"
    disabled={value !== null && least !== null && value <= least}
    onclick={() => step(-1)}
  >
    <Minus />
  </button>
  <!-- A phone's digit pad has no minus sign. -->
  <input
    {id}
    type="number"
    step={whole ? 1 : 'any'}
    inputmode={least !== null && least >= 0 ? 'decimal' : undefined}
    min={least}
    max={most}
    {required}
    {value}
    onfocus={({ currentTarget }) => currentTarget.select()}
    oninput={({ currentTarget }) => oninput(currentTarget.value === '' ? null : currentTarget.valueAsNumber)}
    onchange={({ currentTarget }) => (oncommit ? oncommit() : currentTarget.reportValidity())}
  />
  <button
    type="button"
    class="square"
    aria-label="Raise {label}"
    disabled={value !== null && most !== null && value >= most}
    onclick={() => step(1)}
  >
    <Plus />
  </button>
</div>

<style>
  .stepper {
    display: inline-flex;
    flex: none;
    width: fit-content;
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: inset 0 0 0 1px var(--line-strong);
  }

  button,
  input {
    border-color: transparent;
    background: none;
  }

  input {
    width: 2.9rem;
    padding: 0;
    font-weight: 600;
  }
</style>
