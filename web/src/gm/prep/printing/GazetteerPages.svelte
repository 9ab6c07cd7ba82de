<!-- @component The pages of a gazetteer: a chapter for each map, and then the creatures. -->
<script lang="ts">
  import type { PrintedRegion } from '../../../api/types';
  import KeyEntries from '../keys/KeyEntries.svelte';

  /** `pictures` has the address of each map's drawing, in order. */
  const { region, pictures }: { region: PrintedRegion; pictures: string[] } = $props();
</script>

{#each region.maps as { id, name, entrance, entries, tables }, index (id)}
  <section aria-label={name}>
    <h2>{name}</h2>
    {#if entrance}<p class="eyebrow">Under hex {entrance}</p>{/if}
    <img src={pictures[index]} alt="The GM’s map of {name}" />
    <KeyEntries {entries} />
    <div class="columns">
      {#each tables as table, index (index)}
        <table>
          <caption>{table.name} <span class="soft">{table.dice}</span></caption>
          <tbody>
            {#each table.rows as { roll, text, notes }, index (index)}
              <tr><th scope="row">{roll}</th><td>{text} <i class="soft">{notes}</i></td></tr>
            {/each}
          </tbody>
        </table>
      {/each}
    </div>
  </section>
{/each}
{#if region.creatures.length}
  <section aria-label="Creatures">
    <h2>Creatures</h2>
    <div class="columns">
      {#each region.creatures as { label, text } (label)}<p><b>{label}.</b> {text}</p>{/each}
    </div>
  </section>
{/if}

<style>
  section {
    flex: none;
  }

  section + section {
    break-before: page;
  }

  h2 {
    font-size: 1.9rem;
  }

  img {
    display: block;
    width: 100%;
    max-height: 21cm;
    margin: 0.5rem 0 1rem;
    object-fit: contain;
  }

  .columns {
    margin-top: 0.5rem;
    columns: 19rem;
    column-gap: 2.5rem;
    font-size: 0.9em;
  }

  .columns > * {
    margin-bottom: 0.7rem;
    break-inside: avoid;
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }

  caption {
    border-bottom: 1px solid var(--line-strong);
    font: 600 1.2em var(--font-display);
    text-align: left;
  }

  th {
    width: 1%;
    padding-right: 0.6em;
    text-align: left;
    vertical-align: top;
    white-space: nowrap;
  }
</style>
