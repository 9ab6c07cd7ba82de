<!-- @component The menus that say how each column of an imported table is read. -->
<script lang="ts">
  import type { Column } from '../../../api/types';
  import ColumnRoles from '../importing/ColumnRoles.svelte';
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
  const shown = $derived(
    columns.map((column) => ({
      name: column.header || `Column ${column.number}`,
      example: column.example,
      role: choices.roleOf(column, columns),
      choose: (role: Column['role']) => choices.setRole(column, columns, role),
    })),
  );
</script>

<ColumnRoles columns={shown} labels={ROLES} />
