<!-- @component The entries of a key to be imported. Those with no place come first, each with a box to give it one. -->
<script lang="ts">
  import type { KeyLine, KeyPreview } from '../../../api/types';
  import { FATES, FOUND } from './labels';

  interface Props {
    preview: KeyPreview;
    /** The places that the GM has given, by the index of the entry. */
    given: Record<number, string>;
    ongive: (index: number, place: string) => void;
  }

  const AT_FIRST = 100;
  const { preview, given, ongive }: Props = $props();
  const id = $props.id();
  let most = $state(AT_FIRST);

  // One that has been given a place stays where it was, so that its box keeps the focus.
  const rank = (line: KeyLine, index: number) => (index in given ? 0 : Object.keys(FATES).indexOf(line.fate));
  const sorted = $derived([...preview.lines.entries()].sort(([a, one], [b, other]) => rank(one, a) - rank(other, b)));
</script>

<datalist {id}>
  {#each preview.places as place (place)}<option value={place}></option>{/each}
</datalist>
<ul class="boxed-list" aria-label="Entries">
  {#each sorted.slice(0, most) as [index, line] (index)}
    <li class={line.fate}>
      {#if line.fate === 'stray' || index in given}
        <input
          aria-label="Place for {line.name}"
          list={id}
          placeholder={line.place || 'Place'}
          value={given[index] ?? ''}
          oninput={(event) => ongive(index, event.currentTarget.value)}
        />
      {:else}
        <span class="place">{line.place}</span>
      {/if}
      <div class="words">
        <p class="row">
          <b>{line.name}</b>
          {#if line.fate !== 'stray' && preview.earlier}<span class="badge">{FATES[line.fate]}</span>{/if}
          {#if line.fate === 'new' && line.visibility !== 'secret'}
            <span class="badge loud">{FOUND[line.visibility]}</span>
          {/if}
        </p>
        {#each line.differences as { part, was, now } (part)}
          <p class="small">
            <span class="eyebrow">{part}</span>
            {#if was && now.endsWith(was)}
              <ins>{now.slice(0, -was.length)}</ins>{was}
            {:else if was && now.startsWith(was)}
              {was}<ins>{now.slice(was.length)}</ins>
            {:else}
              {#if was}<del>{was}</del>{/if}
              {#if now}<ins>{now}</ins>{/if}
            {/if}
          </p>
        {:else}
          {#if line.text}<p class="aside">{line.text}</p>{/if}
          {#if line.gm_text}<p class="small">{line.gm_text}</p>{/if}
        {/each}
        {#if line.problem}<p class="small problem">
            Give it a place, or it goes only in your log: {line.problem}.
          </p>{/if}
      </div>
    </li>
  {/each}
</ul>
{#if sorted.length > most}<button onclick={() => (most = Infinity)}>Show all {sorted.length}</button>{/if}

<style>
  li {
    display: grid;
    grid-template-columns: 6.5rem minmax(0, 1fr);
    align-items: baseline;
    gap: 0.75rem;
    padding: 0.45rem 0.7rem;
  }

  .place {
    color: var(--accent);
    font: 600 1.05rem var(--font-display);
    font-variant-numeric: lining-nums;
  }

  .small,
  .aside {
    white-space: pre-line;
  }

  .stray {
    background: var(--warn-pale);
  }

  .problem {
    color: var(--warn);
    font-weight: 600;
  }

  .same .words,
  del {
    color: var(--ink-soft);
  }

  .removed b {
    text-decoration: line-through;
  }

  ins {
    color: var(--good);
  }
</style>
