<!-- @component How each column of a table is taken, which the GM can change. -->
<script lang="ts">
  import type { Column } from '../../../api/types';
  import type { Choices } from './choices.svelte';

  const ROLES: Record<Column['role'], string> = {
    roll: 'The roll',
    'roll-to': 'The top of the roll',
    weight: 'Weight or chance',
    result: 'The result',
    table: 'A table of its own',
    number: 'How many',
    terrain: 'Terrain or region',
    hour: 'Day or night',
    season: 'Season',
    truth: 'Truth, for you',
    notes: 'Secret notes',
    unused: 'Left out',
  };

  const { columns, choices }: { columns: Column[]; choices: Choices } = $props();
</script>

<h3 class="eyebrow">Columns</h3>
<div class="columns">
  {#each columns as column (column.number)}
    {const name = $derived(column.header || `Column ${column.number}`)}
    <span><b>{name}</b> <span class="soft small">{column.example}</span></span>
    <select
      aria-label="Take {name} as"
      value={choices.roleOf(column, columns)}
      onchange={(event) => choices.setRole(column, columns, event.currentTarget.value as Column['role'])}
    >
      {#each Object.entries(ROLES) as [role, label] (role)}<option value={role}>{label}</option>{/each}
    </select>
  {/each}
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.3rem 0.6rem;
  }

  .columns > span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
