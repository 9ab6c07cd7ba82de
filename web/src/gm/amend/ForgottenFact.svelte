<!-- @component A form for an act to slip in before an entry: who, what, and its fields. -->
<script lang="ts">
  import type { Field, Forgotten, PossibleActs } from '../../api/types';
  import { argsOf, type Edits, isComplete } from '../../widgets/fields/edits';
  import FieldInput from '../../widgets/fields/FieldInput.svelte';
  import FieldRows from '../../widgets/fields/FieldRows.svelte';
  import Fields from '../../widgets/fields/Fields.svelte';

  /** `onchange` is handed null until all that it needs is filled in. */
  const { forgettable, onchange }: { forgettable: PossibleActs[]; onchange: (fact: Forgotten | null) => void } =
    $props();

  let who = $state('0');
  let what = $state<string | null>(null);
  let edits = $state.raw<Edits>({});
  let rowEdits = $state.raw<Record<string, Edits>>({});

  const offers = $derived(forgettable[Number(who)]?.offers ?? []);
  const offer = $derived(what === null ? undefined : offers[Number(what)]);

  $effect(() => {
    const ready = offer && isComplete(offer.fields, edits);
    onchange(ready ? { action: offer.action, args: argsOf(offer, edits, rowEdits) } : null);
  });

  function menu(label: string, labels: string[], value: string | null): Field {
    const options = labels.map((label, index) => ({ value: String(index), label }));
    const plain = { least: null, most: null, hint: '', minor: false, place_on: '', search: null };
    return { ...plain, name: label, label, kind: 'choice', value, options, required: true };
  }
</script>

<FieldInput
  field={menu(
    'Who',
    forgettable.map((each) => each.who),
    '0',
  )}
  value={who}
  oninput={(value) => {
    who = String(value);
    what = null;
  }}
/>
<FieldInput
  menu
  field={menu(
    'What',
    offers.map((each) => each.title),
    null,
  )}
  value={what}
  oninput={(value) => {
    what = value === null ? null : String(value);
    edits = {};
    rowEdits = {};
  }}
/>
{#if offer}
  <Fields fields={offer.fields} {edits} onedit={(changed) => (edits = changed)} />
  {#if offer.rows.length}<FieldRows
      rows={offer.rows}
      edits={rowEdits}
      onedit={(changed) => (rowEdits = changed)}
    />{/if}
{/if}
