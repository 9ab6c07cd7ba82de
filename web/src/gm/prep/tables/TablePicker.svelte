<!-- @component The tables of a file: each to be taken or left, and one open to be looked at. -->
<script lang="ts">
  import Alert from '~icons/lucide/triangle-alert';

  import type { ListedTable } from '../../../api/types';
  import Switch from '../../../widgets/controls/Switch.svelte';
  import type { Choices } from './choices.svelte';

  const MANY = 6;
  const MOST_SHOWN = 100;
  const { tables, open, choices }: { tables: ListedTable[]; open: number; choices: Choices } = $props();
  const id = $props.id();
  let query = $state('');

  const unlikely = (table: ListedTable) => Number(!table.likely);
  const found = $derived(
    [...tables.entries()]
      .filter(([, { name }]) => name.toLowerCase().includes(query.trim().toLowerCase()))
      .sort(([, one], [, other]) => unlikely(one) - unlikely(other)),
  );

  function takeFound(): void {
    choices.change(
      found.map(([, table]) => table),
      { take: true },
    );
  }
</script>

<h3 class="eyebrow">Tables to take</h3>
{#if tables.length > MANY || query}
  <input type="search" aria-label="Find in the file" placeholder="Find a table by name" bind:value={query} />
  <div class="row">
    <button onclick={takeFound}>Take {query ? `these ${found.length.toLocaleString()}` : 'all'}</button>
    <button onclick={() => choices.takeNone()}>Take none</button>
  </div>
{/if}
<ul class="scroll" aria-label="Tables to take">
  {#each found.slice(0, MOST_SHOWN) as [index, table] (index)}
    <li class="spread">
      <label class="unseen" for="{id}-{index}">Take {table.name}</label>
      <Switch
        id="{id}-{index}"
        on={choices.of(table).take ?? table.take}
        ontoggle={(take) => choices.change([table], { take })}
      />
      <button class="quiet" aria-pressed={index === open} onclick={() => (choices.open = table.mark)}>
        <span class="name">{table.name}</span>
        {#if table.flawed || table.problem}<span class="flawed" role="img" aria-label="Needs a look">
            <Alert />
          </span>{/if}
        <span class="badge">{table.dice}</span>
      </button>
    </li>
  {/each}
</ul>
{#if found.length > MOST_SHOWN}
  <p class="soft small">And {(found.length - MOST_SHOWN).toLocaleString()} more: search to find them.</p>
{/if}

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
