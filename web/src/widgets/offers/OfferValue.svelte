<!-- @component An offer of one field, which acts as soon as it is changed. -->
<script lang="ts">
  import type { Field, Offer } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import { argsOf, type Value } from '../fields/edits';
  import FieldInput from '../fields/FieldInput.svelte';
  import { Attempt } from './attempt.svelte';
  import RefusalNotice from './RefusalNotice.svelte';

  const { offer, field }: { offer: Offer; field: Field } = $props();
  const viewer = useViewer();
  const attempt = new Attempt(viewer);

  // Several taps of a stepper make one act, and one thing to undo.
  const GATHER_MS = 450;
  let timer: number | undefined;
  let draft = $state.raw<{ value: Value } | null>(null);
  let accepted = $derived(field.value);
  let refused: Value = null;
  /** What the draft was typed over, or the last value sent from it. */
  let replaced: Value = null;
  const barred = $derived(attempt.firstUnwaived(offer.refusal));
  const refusal = $derived(attempt.refusal ?? barred);

  async function send(sent: Offer, name: string, value: Value): Promise<void> {
    const drafted = draft;
    const before = field;
    const shown = { [name]: replaced };
    replaced = value ?? replaced;
    if (value === null && field.kind === 'number') {
      attempt.refusal = { reason: `${field.label} needs a number, so it is unchanged.`, rule: null, argument: name };
    }
    const done = value !== null && (await attempt.send(sent, argsOf(sent, { [name]: value }), shown));
    refused = done ? null : value;
    if (done && field === before) accepted = value;
    if (draft === drafted) draft = null;
  }

  function edit(value: Value): void {
    if (!draft) replaced = accepted;
    draft = { value };
  }

  function commit(): void {
    if (!draft) return;
    const sent = offer;
    const name = field.name;
    const value = draft.value;
    clearTimeout(timer);
    timer = setTimeout(() => send(sent, name, value), field.kind === 'number' ? GATHER_MS : 0);
  }

  function overrule(rule: string): void {
    attempt.waive(rule);
    replaced = accepted;
    if (refused !== null) void viewer.tap(() => send(offer, field.name, refused));
  }
</script>

<div>
  <fieldset disabled={viewer.role === 'onlooker' || barred !== null}>
    <FieldInput
      {field}
      menu={field.value === null}
      value={draft ? draft.value : accepted}
      oninput={edit}
      oncommit={commit}
    />
  </fieldset>
  {#if refusal}<RefusalNotice {refusal} onoverrule={overrule} />{/if}
</div>
