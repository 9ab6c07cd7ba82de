<!--
  @component
  One question that an act waits on: a roll, blanks to fill, a choice, or something to apply or ignore.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { Answer, Offer, Question } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Stepper from '../controls/Stepper.svelte';
  import BlanksAnswer from './BlanksAnswer.svelte';
  import RollAnswer from './RollAnswer.svelte';

  interface Props {
    question: Question;
    /** It is handed the offer of a request that the GM would rather do differently. */
    onchange?: (offer: Offer) => void;
    /** What goes between the question and its buttons. */
    children?: Snippet;
  }

  const { question, onchange, children }: Props = $props();
  const viewer = useViewer();
  const id = $props.id();

  let changed = $state<number | null>();
  const amount = $derived(changed === undefined ? question.amount : changed);

  const send = (given: Omit<Answer, 'question'>) => viewer.command('answer', { question: question.id, ...given });
  const answer = (given: Omit<Answer, 'question'>) => viewer.tap(() => send(given));

  function change(offer: Offer): void {
    const open = onchange;
    void viewer.tap(async () => {
      if (await send({ choice: 'ignore' })) open?.(offer);
    });
  }
</script>

<div class="question" role="group" aria-labelledby="{id}-prompt">
  <p>
    <span id="{id}-prompt">{question.prompt}</span>
    {#if viewer.role === 'gm' && question.to && !question.prompt.includes(question.to)}<span class="badge">
        for {question.to}
      </span>{/if}
    {#if question.hidden}<span class="badge">only the GM sees the result</span>{/if}
  </p>
  {@render children?.()}
  {#if question.kind === 'roll'}
    <RollAnswer {question} />
  {:else if question.kind === 'blanks'}
    <BlanksAnswer {question} />
  {:else if question.kind === 'choice'}
    <div class="row">
      {#each question.options as { value, label } (value)}
        <button
          class={{ primary: value === question.suggested }}
          aria-disabled={viewer.busy}
          onclick={() => answer({ choice: value })}
        >
          {label}
        </button>
      {/each}
    </div>
  {:else}
    {const offer = $derived(question.offer)}
    <div class="row">
      <button
        class="primary"
        disabled={amount === null}
        aria-disabled={viewer.busy}
        onclick={() => answer({ choice: 'apply', amount: changed })}
      >
        Apply
      </button>
      {#if offer && onchange}<button aria-disabled={viewer.busy} onclick={() => change(offer)}>Change</button>{/if}
      <button aria-disabled={viewer.busy} onclick={() => answer({ choice: 'ignore' })}>Ignore</button>
      {#if question.kind === 'proposal'}
        <span class="row">
          <label class="soft small" for={id}>Change</label>
          <Stepper {id} label="the amount" least={0} value={amount} oninput={(value) => (changed = value)} />
        </span>
      {/if}
    </div>
  {/if}
</div>

<style>
  .question {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.35rem 0.75rem;
  }

  p {
    flex: auto;
  }
</style>
