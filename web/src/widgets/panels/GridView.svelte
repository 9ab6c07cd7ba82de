<!-- @component Part of a sheet, in columns. A tap on an entry opens its offer beneath its row. -->
<script lang="ts">
  import type { GridCell, Grid } from '../../api/types';
  import { focusOnOpen } from '../controls/focusOnOpen';
  import OfferForm from '../offers/OfferForm.svelte';

  const { grid }: { grid: Grid } = $props();
  const across = $derived(Math.max(grid.columns.length, ...grid.rows.map(([, entries]) => entries.length)));
  let opened = $state<string | null>(null);
</script>

{#snippet words({ title, value, note }: GridCell)}
  <span class={['title', { stacked: !grid.columns.length }]}>{title} <b>{value}</b></span>
  <span class="note soft">{note}</span>
{/snippet}

<section aria-label={grid.title} style:--columns={across}>
  {#each grid.columns as column, index (index)}<p class="column">{column}</p>{/each}
  {#each grid.rows as [heading, entries], row (row)}
    {#if heading !== grid.rows[row - 1]?.[0]}<h3 class="eyebrow">{heading}</h3>{/if}
    {#each entries as entry, index (index)}
      {const open = $derived(opened === entry.title)}
      {#if entry.offer}
        <button class="entry" aria-expanded={open} onclick={() => (opened = open ? null : entry.title)}>
          {@render words(entry)}
        </button>
      {:else}
        <p class="entry">{@render words(entry)}</p>
      {/if}
    {/each}
    {#each entries.filter(({ title }) => title === opened) as { title, offer } (title)}
      {#if offer}<div class="open-form" {@attach focusOnOpen}>
          <OfferForm {offer} onclose={() => (opened = null)} />
        </div>{/if}
    {/each}
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.25rem;
  }

  .column {
    border-bottom: 2px solid var(--ink);
    font: 600 1.1rem var(--font-display);
    font-variant-numeric: lining-nums;
    text-align: center;
  }

  h3,
  .open-form {
    grid-column: 1 / -1;
  }

  h3 {
    margin-top: 0.3rem;
  }

  .entry {
    display: flex;
    flex-direction: column;
    align-items: stretch;
    justify-content: flex-start;
    gap: 0.15rem;
    padding: 0.35rem 0.3rem;
    text-align: left;
  }

  .title {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    font-size: 0.88rem;
    font-weight: 600;
  }

  .stacked {
    flex-direction: column;
    line-height: 1.2;
  }

  b {
    color: var(--accent);
  }

  .note {
    font-size: 0.78rem;
    line-height: 1.2;
    overflow-wrap: break-word;
  }

  .open-form {
    padding: 0.7rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    scroll-margin: 0.75rem;
  }
</style>
