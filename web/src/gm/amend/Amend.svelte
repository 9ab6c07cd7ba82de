<!-- @component The drawer that amends one entry of the log: what should have been so, and what that would change. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import { Fetched } from '../../api/fetched.svelte';
  import { idempotencyKey } from '../../api/routes';
  import type { Amendment, Forgotten, Row } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import OptionButtons from '../../widgets/controls/OptionButtons.svelte';
  import Warning from '../../widgets/controls/Warning.svelte';
  import { argsOf, type Edits } from '../../widgets/fields/edits';
  import FieldRows from '../../widgets/fields/FieldRows.svelte';
  import Fields from '../../widgets/fields/Fields.svelte';
  import RefusalNotice from '../../widgets/offers/RefusalNotice.svelte';
  import Consequences from './Consequences.svelte';
  import ForgottenFact from './ForgottenFact.svelte';
  import RecalculateOrAdjust from './RecalculateOrAdjust.svelte';

  const { entry, onclose }: { entry: number; onclose: () => void } = $props();
  const viewer = useViewer();
  const key = idempotencyKey();
  const MODES = [
    { value: 'change', label: 'Change' },
    { value: 'strike', label: 'Strike' },
    { value: 'before', label: 'Slip in before' },
  ];

  const form = new Fetched(() => () => viewer.ask('amend/form', { entry }));
  let mode = $state('change');
  let edits = $state.raw<Edits>({});
  let rowEdits = $state.raw<Record<string, Edits>>({});
  let answers = $state.raw<Record<string, Edits>>({});
  let waive = $state.raw<Record<string, string[]>>({});
  let before = $state.raw<Forgotten | null>(null);

  /** Only what was touched, so that the rest stays just as it was sent. */
  const args = $derived.by(() => {
    const rows = form.value && Object.keys(rowEdits).length ? argsOf(form.value.offer, {}, rowEdits).rows : null;
    return Object.fromEntries(Object.entries({ ...edits, rows }).filter(([, value]) => value !== null));
  });
  const amendment: Amendment | null = $derived.by(() => {
    const common = { key, entry, answers, waive };
    if (mode === 'before') return before && { ...common, before };
    return mode === 'strike' ? { ...common, strike: true } : { ...common, args };
  });
  /** Play goes on during a preview, and is caught up with afterwards, or a busy table would overtake every one. */
  let revision = $state(viewer.revision);
  const preview = new Fetched(() => {
    void revision;
    const asked = form.value && amendment;
    return asked && (() => viewer.ask('amend/preview', asked));
  });
  $effect(() => {
    if (!preview.pending) revision = viewer.revision;
  });
  const diff = $derived(preview.problem ? null : preview.value);

  // The dice and rulings stay while the amendment is refused, so that a slip in one of them can be mended.
  let rows = $state.raw<Row[]>([]);
  $effect(() => {
    if (!diff?.refusal) rows = diff?.answers ?? [];
  });

  function overrule(act: string, rule: string): void {
    waive = { ...waive, [act]: [...(waive[act] ?? []), rule] };
  }

  function apply(way: 'recalculate' | 'adjust'): void {
    const chosen = untrack(() => amendment);
    void viewer.tap(async () => {
      if (chosen && (await viewer.command('amend', { amendment: chosen, way }))) onclose();
    });
  }
</script>

{#if form.problem}<Warning text={form.problem} />{/if}
{#if form.value}
  {const { offer, text, forgettable } = $derived(form.value)}
  <blockquote class={['small', { struck: mode === 'strike' }]}>{text || offer.title}</blockquote>
  <OptionButtons
    label="How to amend it"
    options={MODES}
    picked={[mode]}
    required
    onpick={(one) => {
      mode = one;
      answers = {};
    }}
  />
  {#if mode === 'change'}
    {#if offer.rows.length}<FieldRows
        rows={offer.rows}
        edits={rowEdits}
        onedit={(changed) => (rowEdits = changed)}
      />{/if}
    <Fields fields={offer.fields} {edits} onedit={(changed) => (edits = changed)} />
  {:else if mode === 'before'}
    <ForgottenFact {forgettable} onchange={(fact) => (before = fact)} />
  {/if}
  {#if rows.length}
    <section aria-label="Dice and rulings">
      <h3>Dice and rulings</h3>
      <FieldRows {rows} edits={answers} onedit={(changed) => (answers = changed)} />
    </section>
  {/if}
  {#if preview.problem}<Warning text={preview.problem} />{/if}
  {#if diff?.refusal}
    <RefusalNotice refusal={diff.refusal} onoverrule={(rule) => overrule(diff.key, rule)} />
  {:else if diff?.changes}
    <RecalculateOrAdjust {diff} waiting={preview.pending} onapply={apply}>
      <Consequences {diff} {answers} onanswer={(changed) => (answers = changed)} onoverrule={overrule} />
    </RecalculateOrAdjust>
  {:else if mode === 'change' && diff && !offer.fields.length && !offer.rows.length && !rows.length}
    <p class="aside">This has nothing to change. It can be struck, or have something slipped in before it.</p>
  {:else}
    <p class="aside">Say what should have been so, and you will see what it changes before you choose.</p>
  {/if}
{/if}

<style>
  blockquote {
    max-height: 7rem;
    margin: 0;
    padding-left: 0.7rem;
    overflow: hidden;
    border-left: 2px solid var(--line-strong);
  }

  .struck {
    text-decoration: line-through;
  }
</style>
