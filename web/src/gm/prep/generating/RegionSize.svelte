<!-- @component The choice of a region's size: one of three, or any number of columns and rows. -->
<script lang="ts">
  import OptionButtons from '../../../widgets/controls/OptionButtons.svelte';

  type Size = { columns: number; rows: number };

  const SIZES: Record<string, Size> = {
    Small: { columns: 12, rows: 9 },
    Usual: { columns: 20, rows: 15 },
    Large: { columns: 40, rows: 30 },
  };

  let { size = $bindable() }: { size: Size } = $props();
  const options = Object.keys(SIZES).map((label) => ({ value: label, label }));
  const picked = $derived(
    Object.entries(SIZES)
      .filter(([, each]) => each.columns === size.columns && each.rows === size.rows)
      .map(([label]) => label),
  );
</script>

{#snippet side(name: keyof Size)}
  <label class="row">
    <input
      type="number"
      inputmode="numeric"
      value={size[name]}
      onchange={(event) => (size = { ...size, [name]: event.currentTarget.valueAsNumber || 0 })}
    />
    {name}
  </label>
{/snippet}

<h3 class="eyebrow">Size</h3>
<OptionButtons label="Size" {options} {picked} onpick={(label) => (size = SIZES[label] ?? size)} />
<div class="row">{@render side('columns')} {@render side('rows')}</div>

<style>
  div {
    gap: 1rem;
  }

  input {
    width: 4.5rem;
  }
</style>
