<!-- @component The questions that wait on this viewer. Give it a place that never scrolls out of sight. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { Offer, Question, Wait } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import QuestionView from './QuestionView.svelte';

  interface Props {
    waiting: Wait[];
    onchange?: (offer: Offer) => void;
    /** Draws more about a question, above its buttons. */
    details?: Snippet<[Question, Wait]>;
  }

  const { waiting, onchange, details }: Props = $props();
  const viewer = useViewer();

  async function rollAll(rolls: Question[]): Promise<void> {
    for (const { id } of rolls) if (!(await viewer.command('answer', { question: id }))) return;
  }
</script>

<section class={['scroll', { waits: waiting.length }]} aria-label="Waiting" aria-live="polite">
  {#each waiting as wait (wait.id)}
    {const rolls = $derived(wait.questions.filter((question) => question.kind === 'roll'))}
    <div class="stack wait">
      <div class="spread">
        <h2>{wait.title}</h2>
        {#if rolls.length > 1}
          <button aria-disabled={viewer.busy} onclick={() => viewer.tap(() => rollAll(rolls))}>Roll all</button>
        {/if}
        {#if wait.can_cancel}
          <button
            class="quiet"
            aria-disabled={viewer.busy}
            onclick={() => viewer.tap(() => viewer.command('cancel', { id: wait.id }))}
          >
            Cancel
          </button>
        {/if}
      </div>
      {#each wait.questions as question (question.id)}
        <QuestionView {question} {onchange}>{@render details?.(question, wait)}</QuestionView>
      {/each}
      {#each wait.answered as text, index (index)}<p class="soft small">{text}</p>{/each}
    </div>
  {/each}
</section>

<style>
  section {
    flex: none;
    max-height: 50vh;
  }

  .waits {
    border-top: 3px solid var(--accent);
    background: var(--raised);
    box-shadow: var(--shadow);
  }

  .wait {
    gap: 0.5rem;
    padding: 0.5rem 1rem 0.75rem;
  }

  .wait + .wait {
    border-top: 1px solid var(--line);
  }

  h2 {
    flex: 1;
    min-width: 0;
    color: var(--accent);
    font-size: 1.15rem;
  }
</style>
