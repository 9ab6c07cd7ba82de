<!-- @component A table of what an amendment changes in the present, before and after. -->
<script lang="ts">
  import type { FactChange } from '../../api/types';

  const { shifts, label }: { shifts: FactChange[]; label: string } = $props();
</script>

{#if shifts.length}
  <table class="small" aria-label={label}>
    <thead class="soft"><tr><td></td><th scope="col">Before</th><th scope="col">After</th></tr></thead>
    <tbody>
      {#each shifts as { who, about, before, after }, index (index)}
        <tr>
          <th scope="row">{who} <span class="soft">{about}</span></th>
          <td class="soft">{before || '—'}</td>
          <td><b>{after || '—'}</b></td>
        </tr>
      {/each}
    </tbody>
  </table>
{:else}
  <p class="aside">Everyone ends up just as they are now.</p>
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th,
  td {
    padding: 0.2rem 0.4rem 0.2rem 0;
    font-weight: normal;
    text-align: left;
    vertical-align: baseline;
    overflow-wrap: anywhere;
  }

  thead td {
    width: 44%;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }
</style>
