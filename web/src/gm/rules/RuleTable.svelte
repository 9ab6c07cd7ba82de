<!-- @component A rule's table. A cell that has been changed is a house rule, and can be put back. -->
<script lang="ts">
  import type { RuleTableView } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Warning from '../../widgets/controls/Warning.svelte';
  import OriginBadge from '../../widgets/log/OriginBadge.svelte';
  import { Attempt } from '../../widgets/offers/attempt.svelte';
  import RuleCell from './RuleCell.svelte';

  const { table, fixed }: { table: RuleTableView; fixed: boolean } = $props();
  const attempt = new Attempt(useViewer());
  const changed = $derived(table.rows.some(([, cells]) => cells.some(({ reset }) => reset)));
</script>

<fieldset disabled={fixed}>
  <div class="wide">
    <table>
      <caption>
        <b>{table.title}</b>
        {#if changed}<OriginBadge origin="house" />{/if}
      </caption>
      <thead>
        <tr>
          {#each table.headings as heading, index (index)}<th scope="col" class="eyebrow">{heading}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each table.rows as [row, cells] (row)}
          <tr>
            <th scope="row">{row}</th>
            {#each cells as { name, change, reset } (name)}
              {#if change.fields[0]}
                <RuleCell
                  field={change.fields[0]}
                  {reset}
                  onchange={(value) => attempt.send(change, { ...change.args, value })}
                  onreset={(back) => attempt.send(back, back.args)}
                />
              {/if}
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  {#if attempt.refusal}<div class="refusal"><Warning urgent text={attempt.refusal.reason} /></div>{/if}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    max-width: 100%;
  }

  .wide {
    overflow-x: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
  }

  table {
    border-collapse: collapse;
  }

  caption {
    padding: 0.5rem 0.7rem 0;
    text-align: left;
  }

  b {
    margin-right: 0.5rem;
    font: 600 1.1rem var(--font-display);
  }

  th {
    padding: 0.3rem 0.7rem;
    text-align: left;
  }

  thead th {
    vertical-align: bottom;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  tbody th {
    font-weight: 400;
    white-space: nowrap;
  }

  /* It stays in view under a long table, and does not widen a narrow one. */
  .refusal {
    position: sticky;
    bottom: -2rem;
    width: 0;
    min-width: 100%;
    margin-top: 0.3rem;
  }
</style>
