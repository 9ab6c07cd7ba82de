<!-- @component One step in a faction's form: its words, and what it does. One that is `settled` can no longer change. -->
<script lang="ts">
  import { tick } from 'svelte';
  import Up from '~icons/lucide/arrow-up';
  import Close from '~icons/lucide/x';

  import type { FactionChoices, FactionStep } from '../../../api/types';
  import ChosenWords from '../../../widgets/blanks/ChosenWords.svelte';
  import TypedWords from '../../../widgets/blanks/TypedWords.svelte';
  import { useFactionDraft } from './draft.svelte';
  import { newEffects } from './effects';
  import EffectSentence from './EffectSentence.svelte';

  interface Props {
    step: FactionStep;
    number: number;
    settled: boolean;
    choices: FactionChoices;
    onraise?: () => void;
    onremove?: () => void;
  }

  let { step = $bindable(), number, settled, choices, onraise, onremove }: Props = $props();
  const draft = useFactionDraft();
  const offered = $derived(newEffects(choices, draft.faction.seat));

  let list = $state<HTMLElement>();

  async function add(title: string): Promise<void> {
    const added = offered[title];
    if (added) step.effects.push($state.snapshot(added));
    await tick();
    list?.lastElementChild?.querySelector<HTMLElement>('select, button')?.focus();
  }
</script>

<li aria-label="Step {number}" class={{ settled }}>
  <div class="top">
    <span class="number" aria-hidden="true">{number}</span>
    <div class="title">
      {#if settled}
        {step.text} <span class="badge">done</span>
      {:else}
        <TypedWords
          long
          required
          label="Words of step {number}"
          value={step.text}
          placeholder="What it does next"
          oninput={(text) => (step.text = text)}
        />
      {/if}
    </div>
    {#if onraise}
      <button type="button" class="quiet square" aria-label="Move step {number} up" onclick={onraise}><Up /></button>
    {/if}
    {#if onremove}
      <button type="button" class="quiet square" aria-label="Remove step {number}" onclick={onremove}><Close /></button>
    {/if}
  </div>
  {#if !settled}
    <ul bind:this={list}>
      {#each step.effects as shown, index (index)}
        <li>
          <p><EffectSentence {shown} {choices} onedit={(to) => (step.effects[index] = to)} /></p>
          <button
            type="button"
            class="more square"
            aria-label="Remove this effect"
            onclick={() => step.effects.splice(index, 1)}
          >
            <Close />
          </button>
        </li>
      {/each}
    </ul>
    {#if step.effects.length < choices.most_effects}
      <p class="add small">
        {#key step.effects.length}
          <ChosenWords
            label="Add an effect"
            value=""
            words="+ Add an effect"
            options={Object.keys(offered).map((value) => ({ value, label: value }))}
            onchoose={add}
          />
        {/key}
      </p>
    {/if}
  {/if}
</li>

<style>
  li[aria-label] {
    padding: 0.3rem 0.3rem 0.3rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
  }

  li.settled {
    background: none;
  }

  .top {
    display: flex;
    align-items: center;
    min-height: var(--tap);
  }

  .number {
    flex: none;
    width: 1.4rem;
    color: var(--ink-soft);
    font: 600 1.15rem var(--font-display);
    font-variant-numeric: lining-nums;
  }

  .title {
    --blank: none;
    flex: 1;
    min-width: 0;
    font: 600 1.15rem var(--font-display);
  }

  ul,
  .add {
    margin-left: 1.75rem;
  }

  ul li {
    display: flex;
    align-items: flex-start;
    border-top: 1px dotted var(--line);
  }

  ul p {
    flex: 1;
    min-width: 0;
    padding-block: 0.2rem;
  }

  @media (max-width: 700px) {
    ul,
    .add {
      margin-left: 0;
    }
  }
</style>
