<!-- @component A rule's answer as its fields change: the result, its odds and its sum. -->
<script lang="ts">
  import { following } from '../../api/fetched.svelte';
  import type { CalculatorView } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Chances from '../../widgets/Chances.svelte';
  import Fields from '../../widgets/Fields.svelte';
  import { filled, isComplete, type Edits } from '../../widgets/filling';
  import Sum from '../../widgets/Sum.svelte';
  import Warning from '../../widgets/Warning.svelte';
  import Entry from './Entry.svelte';
  import { chancesOf, inWords } from './results';

  const { book, calculator }: { book: string; calculator: CalculatorView } = $props();

  let edits = $state.raw<Edits>({});
  let typed = $state('');

  const answer = following(useViewer(), 'calc', () => {
    if (!isComplete(calculator.fields, edits)) return null;
    const dice = typed.match(/-?\d+/g)?.map(Number);
    return { book, question: calculator.name, args: filled(calculator.fields, edits), dice };
  });
</script>

<Entry title={calculator.title}>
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
</Entry>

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
