<!-- @component The words and blanks of one sentence. A folded clause is shown if `all` is, or while it is typed in. -->
<script lang="ts">
  import type { Blank, Clause } from '../../../api/types';
  import ChosenWords from '../../../widgets/blanks/ChosenWords.svelte';
  import { useDraft } from './draft.svelte';
  import MenuBlank from './MenuBlank.svelte';
  import Parts from './Parts.svelte';
  import TypedBlank from './TypedBlank.svelte';
  import { keyed } from './lines';

  const { parts, all = false }: { parts: (string | Blank | Clause)[]; all?: boolean } = $props();
  const draft = useDraft();

  let focused = $state<string | null>(null);
</script>

{#each keyed(parts) as { key, part } (key)}
  {#if typeof part === 'string'}
    {part}
  {:else if part.type === 'clause'}
    {#if all || !part.folded || focused === key}
      <span class={{ soft: part.folded }} onfocusin={() => (focused = key)} onfocusout={() => (focused = null)}>
        <Parts parts={part.parts} />
      </span>
    {/if}
  {:else if part.kind === 'choice'}
    <ChosenWords {...part} onchoose={(value) => draft.fill(part, { value })} />
  {:else if part.kind === 'many'}
    <MenuBlank blank={part} look="chosen">{part.words}</MenuBlank>
  {:else}
    <TypedBlank blank={part} />
  {/if}
{/each}
