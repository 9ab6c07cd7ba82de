<!-- @component How each column of a key, or property of its notes, is taken. The GM can choose otherwise. -->
<script lang="ts">
  import type { KeyColumn } from '../../../api/types';
  import { ROLES } from './words';

  interface Props {
    columns: KeyColumn[];
    onchoose: (title: string, role: KeyColumn['role']) => void;
  }

  const { columns, onchoose }: Props = $props();
</script>

<h3 class="eyebrow">Columns</h3>
{#each columns as { title, role, sample } (title)}
  {const name = $derived(/^\d+$/.test(title) ? `Column ${title}` : title)}
  <div class="spread">
    <p><b>{name}</b> <span class="soft small">{sample}</span></p>
    <select
      aria-label={name}
      value={role}
      onchange={(event) => onchoose(title, event.currentTarget.value as KeyColumn['role'])}
    >
      {#each Object.entries(ROLES) as [value, label] (value)}<option {value}>{label}</option>{/each}
    </select>
  </div>
{/each}

<style>
  div {
    flex-wrap: wrap;
  }

  p {
    flex: 1 1 6rem;
    min-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  select {
    max-width: 100%;
  }
</style>
