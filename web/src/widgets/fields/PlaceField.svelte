<!-- @component A field for one place or several, over a map to pick them on. A tap on one of several takes it out. -->
<script lang="ts">
  import type { Field } from '../../api/types';
  import type { Value } from './edits';
  import FieldInput from './FieldInput.svelte';
  import PlacePicker from './PlacePicker.svelte';

  interface Props {
    field: Field;
    value: Value;
    map: string;
    oninput: (value: Value) => void;
  }

  const { field, value, map, oninput }: Props = $props();
  const several = $derived(field.kind === 'many');
  const picked = $derived(Array.isArray(value) ? value : [String(value ?? '')].filter(Boolean));
  const options = $derived([...new Set(picked)].map((label) => ({ value: label, label })));

  function pick(label: string): void {
    if (!several) oninput(label);
    else oninput(picked.includes(label) ? picked.filter((other) => other !== label) : [...picked, label]);
  }
</script>

<FieldInput field={several ? { ...field, options } : field} {value} {oninput} />
<PlacePicker {map} {picked} onpick={pick} />
