<!-- @component One rule of a book: its text and our ruling, with its settings beside it and its tables below. -->
<script lang="ts">
  import type { Rule, RuleTableView, SettingView } from '../../api/types';
  import OriginBadge from '../../widgets/log/OriginBadge.svelte';
  import OfferButton from '../../widgets/offers/OfferButton.svelte';
  import Offers from '../../widgets/offers/Offers.svelte';
  import BookEntry from './BookEntry.svelte';
  import RuleTable from './RuleTable.svelte';

  interface Props {
    rule: Rule;
    settings: SettingView[];
    tables: RuleTableView[];
    /** Whether the campaign lists its book, so that the tables can be changed. */
    listed: boolean;
  }

  const { rule, settings, tables, listed }: Props = $props();
</script>

<BookEntry title={rule.title} cite={rule.id}>
  {#if rule.text}<p><OriginBadge origin="rules" />&ensp;{rule.text}</p>{/if}
  {#if rule.ruling}<p><OriginBadge origin="ruling" />&ensp;{rule.ruling}</p>{/if}
  {#snippet beside()}
    {#each settings as { name, change, reset } (name)}
      <div class={['setting', { changed: reset }]}>
        <Offers offers={[change]} />
        {#if reset}<div class="spread"><OriginBadge origin="house" /><OfferButton offer={reset} /></div>{/if}
      </div>
    {/each}
  {/snippet}
  {#snippet below()}
    {#if tables.length}
      <div class="tables">
        {#each tables as table (table.name)}<RuleTable {table} fixed={!listed} />{/each}
      </div>
    {/if}
  {/snippet}
</BookEntry>

<style>
  p {
    line-height: 1.45;
  }

  .tables {
    display: flex;
    flex: 1 1 100%;
    flex-wrap: wrap;
    align-items: flex-start;
    gap: 1rem;
    min-width: 0;
  }

  .setting {
    display: grid;
    gap: 0.3rem;
    margin-block: -0.25rem;
    padding: 0.2rem 0.7rem;
    border-radius: var(--radius);
  }

  .changed {
    background: var(--accent-pale);
  }
</style>
