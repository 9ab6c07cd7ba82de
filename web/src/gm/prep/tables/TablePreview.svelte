<!-- @component One table to be imported, with its gaps and overlaps marked among its rows. -->
<script lang="ts">
  import Dice from '~icons/lucide/dices';

  import type { ShownTable, TableChoice } from '../../../api/types';
  import Switch from '../../../widgets/controls/Switch.svelte';
  import Warning from '../../../widgets/controls/Warning.svelte';

  interface Props {
    table: ShownTable;
    choice: TableChoice;
    onchoose: (choice: TableChoice) => void;
    onsample: () => void;
  }

  const AT_FIRST = 20;
  const { table, choice, onchoose, onsample }: Props = $props();
  const id = $props.id();
  let most = $state(AT_FIRST);
</script>

<div class="spread">
  <input
    class="name"
    aria-label="Name"
    value={choice.name ?? table.name}
    oninput={(event) => onchoose({ name: event.currentTarget.value })}
  />
  <label class="spread">
    Dice
    <input
      size="9"
      placeholder={table.dice}
      value={choice.dice ?? table.dice}
      oninput={(event) => onchoose({ dice: event.currentTarget.value })}
    />
  </label>
</div>
{#if table.namesake}
  <div class="spread">
    <label for={id}>Replace my table {table.namesake}</label>
    <Switch {id} on={choice.replace ?? table.replaces} ontoggle={(replace) => onchoose({ replace })} />
  </div>
{/if}
{#if table.notes.length}
  <ul class="soft small notes" aria-label="How it was read">
    {#each table.notes as note, index (index)}<li>{note}</li>{/each}
  </ul>
{/if}
{#each [table.problem, ...table.flaws].filter(Boolean) as text (text)}<Warning {text} />{/each}
<ul class="boxed-list" aria-label="Rows of {table.name}">
  {#each table.rows.slice(0, most) as { roll, text, notes, when, gap, overlaps }, index (index)}
    <li class={{ flawed: gap || overlaps }}>
      <span class="roll">{roll}</span>
      <span>
        {#if gap}<i>no row</i>{:else}{text}{/if}
        {#if when}<span class="badge">{when}</span>{/if}
        {#if overlaps}<span class="badge loud">overlaps</span>{/if}
        {#if notes}<span class="soft small notes">{notes}</span>{/if}
      </span>
    </li>
  {/each}
</ul>
<div class="row">
  {#if table.rows.length > most}<button onclick={() => (most = Infinity)}>Show all the rows</button>{/if}
  <button onclick={onsample}><Dice aria-hidden="true" /> Roll it ten times</button>
</div>
{#if table.sample.length}
  <ol class="sample" aria-label="Ten rolls">
    {#each table.sample as result, index (index)}<li>{result}</li>{/each}
  </ol>
{/if}

<style>
  .name {
    flex: 1;
    font: 600 1.15rem var(--font-display);
    font-variant-numeric: lining-nums;
  }

  .boxed-list li {
    display: grid;
    grid-template-columns: 3.8rem minmax(0, 1fr);
    gap: 0.75rem;
    padding: 0.25rem 0.7rem;
  }

  .roll {
    font-weight: 600;
    text-align: center;
  }

  .flawed {
    background: var(--warn-pale);
    color: var(--warn);
  }

  .sample {
    padding-left: 0.7rem;
    border-left: 3px solid var(--line);
    list-style: none;
  }

  .notes {
    display: block;
  }
</style>
