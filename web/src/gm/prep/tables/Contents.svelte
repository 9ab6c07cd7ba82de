<!-- @component The tables of a file: each to be taken or left, and one open to be looked at. -->
<script lang="ts">
  import Alert from '~icons/lucide/triangle-alert';

  import type { ShownTable } from '../../../api/types';
  import Switch from '../../../widgets/Switch.svelte';

  interface Props {
    tables: ShownTable[];
    open: number;
    onopen: (index: number) => void;
    ontake: (index: number, take: boolean) => void;
  }

  const { tables, open, onopen, ontake }: Props = $props();
  const id = $props.id();
  const unlikely = (table: ShownTable) => Number(!table.likely);
  const sorted = $derived([...tables.entries()].sort(([, one], [, other]) => unlikely(one) - unlikely(other)));
</script>

<h3 class="eyebrow">Tables to take</h3>
<ul class="scroll" aria-label="Tables to take">
  {#each sorted as [index, { name, dice, take, flaws, problem }] (index)}
    <li class="spread">
      <label class="unseen" for="{id}-{index}">Take {name}</label>
      <Switch id="{id}-{index}" on={take} onflip={(on) => ontake(index, on)} />
      <button class="quiet" aria-pressed={index === open} onclick={() => onopen(index)}>
        <span class="name">{name}</span>
        {#if flaws.length || problem}<span class="flawed" role="img" aria-label="Needs a look"><Alert /></span>{/if}
        <span class="badge">{dice}</span>
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    max-height: 14.5rem;
  }

  button {
    flex: 1;
  }

  .name {
    flex: 1;
    min-width: 0;
    text-align: left;
  }

  .flawed {
    display: flex;
    color: var(--warn);
  }
</style>
