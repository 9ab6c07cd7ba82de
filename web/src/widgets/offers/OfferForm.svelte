<!-- @component An offer laid open: its fields, its live preview, and the button that does it. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';

  import { fetchLive } from '../../api/fetched.svelte';
  import type { Offer } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Icon from '../controls/Icon.svelte';
  import Warning from '../controls/Warning.svelte';
  import { argsOf, type Edits, isComplete } from '../fields/edits';
  import FieldRows from '../fields/FieldRows.svelte';
  import Fields from '../fields/Fields.svelte';
  import Readouts from '../panels/Readouts.svelte';
  import Chances from '../previews/Chances.svelte';
  import Forecast from '../previews/Forecast.svelte';
  import OtherRolls from '../previews/OtherRolls.svelte';
  import Stages from '../previews/Stages.svelte';
  import { Attempt } from './attempt.svelte';
  import RefusalNotice from './RefusalNotice.svelte';

  /** `onclose` is called once it is done or cancelled. */
  const { offer, onclose }: { offer: Offer; onclose?: () => void } = $props();
  const viewer = useViewer();
  const attempt = new Attempt(viewer);

  // Beside a button of more letters, the headline would have no room.
  const LONG_TITLE = 16;
  const AND = new Intl.ListFormat('en-GB');

  let form: HTMLFormElement;
  let edits = $state.raw<Edits>({});
  let rowEdits = $state.raw<Record<string, Edits>>({});
  /** What each edited field held when its edit began. */
  let typedOver: Edits = {};
  const args = $derived(argsOf(offer, edits, rowEdits));

  const fetched = fetchLive(viewer, 'preview', () =>
    offer.previews && isComplete(offer.fields, edits) ? { action: offer.action, args, waive: attempt.waived } : null,
  );
  const preview = $derived(fetched.problem ? null : fetched.value);
  const barred = $derived(attempt.firstUnwaived(offer.refusal, preview?.refusal));
  const refusal = $derived(attempt.refusal ?? barred);
  // Where there is nothing that must be filled in, the outcome and its button come first.
  const leads = $derived(offer.style === 'open' && offer.previews);

  // A form that is open by itself, where no place has been picked, draws no route.
  $effect(() => {
    if (!preview?.route.length || !(onclose || viewer.selected)) return;
    const shown = (viewer.previewed = preview);
    return () => {
      if (untrack(() => viewer.previewed) === shown) viewer.previewed = null;
    };
  });

  async function send(): Promise<void> {
    const about = offer.style === 'open' && viewer.selected;
    if (offer.assumes || !form.reportValidity()) return;
    const done = await attempt.send(offer, args, typedOver);
    // Once told of a newer value, the sender may send theirs again to replace it.
    typedOver = {};
    if (!done) return showRefusal();
    edits = {};
    rowEdits = {};
    onclose?.();
    // Once the group has set out, where it stands matters more than where it was sent.
    if (about === viewer.selected) viewer.selected = null;
  }

  /** It appears under the button, which is often the last thing in sight. */
  async function showRefusal(): Promise<void> {
    await tick();
    form?.querySelector('.refused')?.scrollIntoView({ block: 'nearest' });
  }

  function edit(changed: Edits): void {
    const begun = offer.fields.filter(({ name }) => name in changed && !(name in edits));
    typedOver = { ...typedOver, ...Object.fromEntries(begun.map(({ name, value }) => [name, value])) };
    edits = changed;
  }

  function overrule(rule: string): void {
    attempt.waive(rule);
    // With a preview to read first, the GM sees what the overrule leads to before acting on it.
    if (!offer.previews) void viewer.tap(send);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void viewer.tap(send);
  }
</script>

{#snippet outcome()}
  <div class={['spread', { finish: !leads, crowded: onclose || offer.title.length > LONG_TITLE }]}>
    <p class="headline" aria-live="polite">{preview?.headline ?? ''}</p>
    <div class="row">
      {#if onclose}<button type="button" class="quiet" onclick={onclose}>Cancel</button>{/if}
      {#if !offer.assumes}
        <button class="primary" disabled={barred !== null} aria-disabled={viewer.busy}>
          <Icon name={offer.icon} />{offer.title}
        </button>
      {/if}
    </div>
  </div>
  {#if preview?.provisos.length}<p class="soft small">If {AND.format(preview.provisos)}. {offer.assumes}</p>{/if}
  {#if refusal}<RefusalNotice {refusal} onoverrule={overrule} />{/if}
  {#if attempt.waived.length}<p class="soft small">Overruled: {attempt.waived.join(', ')}</p>{/if}
  {#if fetched.problem}<Warning text={fetched.problem} />{/if}
  {#each preview?.warnings ?? [] as text, index (index)}<Warning {text} />{/each}
  <Readouts readouts={preview?.readouts ?? []} />
{/snippet}

<form
  class="stack"
  aria-label={offer.title}
  aria-busy={fetched.pending}
  bind:this={form}
  onsubmit={submit}
  oninput={() => (attempt.refusal = null)}
>
  {#if leads}{@render outcome()}{/if}
  {#if offer.rows.length}<FieldRows
      rows={offer.rows}
      edits={rowEdits}
      onedit={(changed) => (rowEdits = changed)}
    />{/if}
  <Fields fields={offer.fields} {edits} onedit={edit} />
  {#if !leads}{@render outcome()}{/if}
  <Chances chances={preview?.chances ?? []} />
  <OtherRolls rolls={preview?.rolls ?? []} />
  {#if preview?.forecasts}
    <Forecast
      asked={{ action: offer.action, args, waive: attempt.waived }}
      onpick={(changes) => (edits = { ...edits, ...changes })}
    />
  {/if}
  <Stages stages={preview?.stages ?? []} />
</form>

<style>
  form {
    gap: 0.55rem;
  }

  .spread {
    flex-wrap: wrap;
    align-items: flex-start;
    justify-content: flex-end;
  }

  .row {
    flex: none;
    justify-content: flex-end;
    max-width: 100%;
  }

  .primary {
    flex: none;
    max-width: 100%;
    padding-inline: 0.85rem;
  }

  .headline {
    flex: 1 1 5.5rem;
    align-self: center;
    min-width: 0;
    font-weight: 600;
    line-height: 1.25;
  }

  .crowded .headline {
    flex-basis: 9rem;
  }

  .spread .headline:empty {
    flex-basis: 0;
  }
</style>
