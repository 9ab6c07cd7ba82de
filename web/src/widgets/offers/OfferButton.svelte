<!-- @component An offer as a button, in a wrapping row. It acts in one tap, or calls `onopen` if it has a form. -->
<script lang="ts">
  import type { Offer } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Icon from '../controls/Icon.svelte';
  import { hasForm } from '../fields/edits';
  import { asPercent } from '../previews/percent';
  import { Attempt } from './attempt.svelte';
  import RefusalNotice from './RefusalNotice.svelte';

  interface Props {
    offer: Offer;
    open?: boolean;
    /** Whether the reason why it is barred is left unsaid, until the GM taps it. */
    terse?: boolean;
    onopen?: () => void;
    /** Called once it has acted in one tap. */
    ondone?: () => void;
  }

  const { offer, open = false, terse = false, onopen, ondone }: Props = $props();
  const id = $props.id();
  const viewer = useViewer();
  const attempt = new Attempt(viewer);
  const barred = $derived(attempt.firstUnwaived(offer.refusal));
  const refusal = $derived(attempt.refusal ?? (terse ? null : barred));
  const explainsOnTap = $derived(barred !== null && refusal === null && viewer.role === 'gm');
  const look = $derived({ primary: offer.importance === 'main', editing: offer.importance === 'editing' });

  // Refusals and overrules were about the world as it stood.
  $effect(() => {
    void viewer.view.now;
    attempt.forget();
  });

  const send = () =>
    viewer.tap(async () => {
      if (await attempt.send(offer, offer.args)) ondone?.();
    });

  function overrule(rule: string): void {
    if (viewer.busy) return;
    attempt.waive(rule);
    void send();
  }
</script>

<div class={['offer', { refused: refusal && !open && !viewer.isFrozen, chancy: offer.chances.length }]}>
  {#if hasForm(offer)}
    <button
      type="button"
      class={look}
      aria-expanded={open}
      disabled={barred !== null && !open && viewer.role !== 'gm'}
      onclick={onopen}
    >
      <Icon name={offer.icon} />{offer.title}
    </button>
  {:else}
    <button
      type="button"
      class={look}
      disabled={barred !== null && !explainsOnTap}
      aria-disabled={viewer.busy || explainsOnTap}
      title={barred?.reason}
      aria-describedby={offer.chances.length ? id : null}
      onclick={() => (explainsOnTap ? (attempt.refusal = barred) : send())}
    >
      <Icon name={offer.icon} />{offer.title}
    </button>
    {#if offer.chances.length}
      <p {id} class="odds soft small">
        {#each offer.chances as chance, index (index)}<span title={chance.exact}>
            {chance.label} <b>{asPercent(chance)}</b>
          </span>{/each}
      </p>
    {/if}
  {/if}
  {#if refusal && !open}<RefusalNotice {refusal} onoverrule={hasForm(offer) ? () => onopen?.() : overrule} />{/if}
</div>

<style>
  .offer {
    display: grid;
    align-self: flex-start;
    gap: 0.2rem;
    max-width: 100%;
  }

  .odds {
    display: grid;
    padding-inline: 0.3rem;
    line-height: 1.25;
  }

  .refused {
    flex-basis: 100%;
  }

  button {
    padding-inline: 0.55rem;
  }

  .refused button {
    justify-self: start;
  }
</style>
