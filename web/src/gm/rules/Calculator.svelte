<!-- @component A rule's answer as its fields change: the result, its odds and its sum. -->
<script lang="ts">
  import { fetchLive } from '../../api/fetched.svelte';
  import type { CalculatorView } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Warning from '../../widgets/controls/Warning.svelte';
  import { type Edits, filledValues, isComplete } from '../../widgets/fields/edits';
  import Fields from '../../widgets/fields/Fields.svelte';
  import Sum from '../../widgets/log/Sum.svelte';
  import Chances from '../../widgets/previews/Chances.svelte';
  import BookEntry from './BookEntry.svelte';
  import { chancesOf, inWords } from './results';

  const { book, calculator }: { book: string; calculator: CalculatorView } = $props();

  let edits = $state.raw<Edits>({});
  let typed = $state('');

  const answer = fetchLive(useViewer(), 'calc', () => {
    if (!isComplete(calculator.fields, edits)) return null;
    const dice = typed.match(/-?\d+/g)?.map(Number);
    return { book, question: calculator.name, args: filledValues(calculator.fields, edits), dice };
  });
</script>

<BookEntry title={calculator.title}>
  <Fields fields={calculator.fields} {edits} onedit={(changed) => (edits = changed)} />
  {#if calculator.rolls}
    <label class="spread">Dice you rolled <input placeholder="such as 3, 6" size="12" bind:value={typed} /></label>
  {/if}
  {#snippet beside()}
    {#if answer.problem}
      <Warning text={answer.problem} />
    {:else if answer.value}
      <dl aria-live="polite">
        {#each Object.entries(answer.value.result) as [name, value] (name)}
          <div>
            <dt class="eyebrow">{inWords(name)}</dt>
            <dd>{inWords(value)}</dd>
          </div>
        {/each}
      </dl>
      <Chances chances={chancesOf(answer.value.odds ?? {})} />
      <Sum why={answer.value.why} />
    {/if}
  {/snippet}
</BookEntry>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 1.5rem;
  }

  dd {
    font: 600 1.7rem/1.1 var(--font-display);
    font-variant-numeric: lining-nums;
  }
</style>
