<!-- @component An offer's rows of fields: a line for each where there is room, and a stack where there is not. -->
<script lang="ts">
  import type { Row } from '../../api/types';
  import { type Edits, valueOf } from './edits';
  import FieldInput from './FieldInput.svelte';

  interface Props {
    rows: Row[];
    edits: Record<string, Edits>;
    onedit: (edits: Record<string, Edits>) => void;
  }

  const { rows, edits, onedit }: Props = $props();

  /** The most characters that a text field in a cell shows at once. */
  const CELL_LENGTH = 14;
  const hasLongText = ({ fields }: Row) =>
    fields.some(({ kind, value }) => kind === 'text' && String(value ?? '').length > CELL_LENGTH);
  const hasParagraph = ({ fields }: Row) => fields.some(({ kind }) => kind === 'paragraph');
</script>

<div>
  {#each rows as row (row.id)}
    <div class="line" role="group" aria-label={row.label}>
      <div class="who">
        <b>{row.label}</b>
        {#if row.note}<p class="soft small">{row.note}</p>{/if}
      </div>
      <div class={['cells', { wide: hasLongText(row), whole: hasParagraph(row) }]}>
        {#each row.fields as field (field.name)}
          <FieldInput
            {field}
            cell
            value={valueOf(field, edits[row.id])}
            oninput={(value) => onedit({ ...edits, [row.id]: { ...edits[row.id], [field.name]: value } })}
          />
        {/each}
      </div>
    </div>
  {/each}
</div>

<style>
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem 0.75rem;
    padding: 0.45rem 0;
    border-top: 1px solid var(--line);
  }

  .who {
    display: flex;
    flex: 1 1 8rem;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.5rem;
  }

  .cells {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 0.75rem;
  }

  .cells > :global(*) {
    width: min-content;
  }

  .cells > :global(.number) {
    display: grid;
    flex: none;
    width: max-content;
  }

  .cells > :global(.switch) {
    min-width: 3.4rem;
  }

  .cells > :global(:is(.choice, .many)) {
    width: 8.5rem;
  }

  .cells > :global(.text) {
    flex: 1 1 6rem;
    width: 7.5rem;
  }

  .wide,
  .wide > :global(.text) {
    flex-basis: 100%;
  }

  .whole,
  .cells > :global(.paragraph) {
    width: 100%;
  }
</style>
