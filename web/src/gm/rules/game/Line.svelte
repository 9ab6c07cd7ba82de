<!-- @component One line of the page, with those under it. A folded one is shown if `all` is, or while it is in use. -->
<script lang="ts">
  import type { FormLine } from '../../../api/types';
  import Warning from '../../../widgets/controls/Warning.svelte';
  import Buttons from './Buttons.svelte';
  import { anchorOf } from './draft.svelte';
  import Line from './Line.svelte';
  import Parts from './Parts.svelte';
  import Passage from './Passage.svelte';

  const { line, all }: { line: FormLine; all: boolean } = $props();

  let hasFocus = $state(false);
  const adders = $derived(line.buttons.filter(({ kind }) => kind === 'add'));
  const others = $derived(line.buttons.filter(({ kind }) => kind !== 'add'));
</script>

{#snippet faults(of: FormLine)}
  {#each of.faults as text, index (index)}<div class="fault small"><Warning {text} /></div>{/each}
{/snippet}

{#if line.layout === 'box'}
  <Passage {line} />
{:else if all || !line.folded || hasFocus}
  <div
    id={anchorOf(line.id)}
    class={[line.layout, { long: line.under.length > 1, unused: line.folded }]}
    onfocusin={() => (hasFocus = true)}
    onfocusout={({ currentTarget, relatedTarget }) =>
      (hasFocus = relatedTarget instanceof Node && currentTarget.contains(relatedTarget))}
  >
    {#if line.layout === 'table'}
      {#if line.under.length}
        <table>
          <thead>
            <tr class="eyebrow">
              {#each line.parts as heading (heading)}<th scope="col">{heading}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each line.under as row (row.id)}
              <tr id={anchorOf(row.id)} class="row">
                {#each row.parts as cell, index (index)}<td><Parts parts={[cell]} /></td>{/each}
                <td><Buttons buttons={row.buttons} /></td>
              </tr>
              {#if row.faults.length}<tr><td colspan={row.parts.length + 1}>{@render faults(row)}</td></tr>{/if}
            {/each}
          </tbody>
        </table>
      {/if}
      <Buttons buttons={line.buttons} worded />
    {:else if line.layout === 'cells'}
      <div class="terrains" role="group" aria-label={`${line.parts[0]}, by terrain`}>
        {#each line.parts as cell, index (index)}
          {#if typeof cell !== 'string' && cell.type === 'blank'}
            <div><span aria-hidden="true">{cell.label}</span><Parts parts={[cell]} /></div>
          {/if}
        {/each}
      </div>
    {:else if line.layout === 'list'}
      <span class="lead"><Parts parts={line.parts} {all} /></span>
      <div class="entries">
        {#each line.under as entry (entry.id)}<Line line={entry} {all} />{:else}<span class="soft">
            no effect
          </span>{/each}<Buttons buttons={adders} />
      </div>
      <span class="end"><Buttons buttons={others} /></span>
    {:else}
      <Parts parts={line.parts} {all} /><Buttons buttons={line.buttons} worded />
      {#each line.under as entry (entry.id)}<Line line={entry} {all} />{/each}
    {/if}
    {@render faults(line)}
  </div>
{/if}

<style>
  div {
    min-width: 0;
  }

  .note,
  .unused {
    color: var(--ink-soft);
  }

  .note {
    margin-bottom: 0.2rem;
    font: italic 1.02rem/1.3 var(--font-display);
  }

  .fault {
    flex-basis: 100%;
    margin: 0.2rem 0;
    line-height: 1.3;
  }

  .list {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.35em;
    padding: 0 1.6rem 0 1rem;
  }

  .lead {
    margin-left: -1rem;
  }

  .end {
    position: absolute;
    top: 0;
    right: 0;
  }

  .entries {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
  }

  .long > .entries {
    flex-basis: 100%;
    margin: 0 0 0.2rem -0.7rem;
    padding-left: 0.8rem;
    border-left: 2px solid var(--line);
  }

  .long > .entries > :global(div:not(:last-of-type)) {
    flex-basis: 100%;
  }

  .terrains {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.6rem, 1fr));
    gap: 0.3rem 0.2rem;
    max-width: 32rem;
    margin: 0.1rem 0 0.5rem;
    line-height: 1.3;
    text-align: center;
  }

  .terrains span {
    display: block;
    color: var(--ink-soft);
    font-size: 0.8rem;
  }

  table {
    margin-top: 0.3rem;
    border-collapse: collapse;
  }

  .row {
    display: table-row;
  }

  th,
  td {
    padding: 0 0.9rem 0 0;
    text-align: left;
    vertical-align: baseline;
  }
</style>
