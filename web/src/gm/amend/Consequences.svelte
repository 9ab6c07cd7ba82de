<!-- @component What recalculating would do to the acts that followed, and to what the players know. -->
<script lang="ts">
  import type { AmendmentPreview } from '../../api/types';
  import type { Edits } from '../../widgets/fields/edits';
  import FieldRows from '../../widgets/fields/FieldRows.svelte';
  import RefusalNotice from '../../widgets/offers/RefusalNotice.svelte';

  interface Props {
    diff: AmendmentPreview;
    answers: Record<string, Edits>;
    onanswer: (answers: Record<string, Edits>) => void;
    onoverrule: (act: string, rule: string) => void;
  }

  const { diff, answers, onanswer, onoverrule }: Props = $props();
  const { broken, asked, seen, retold, more } = $derived(diff);
</script>

{#if broken.length}
  <section aria-label="No longer works">
    <h3>No longer works</h3>
    {#each broken as { key, before, refusal } (key)}
      <p class="small"><del>{before}</del></p>
      {#if refusal}<RefusalNotice {refusal} onoverrule={(rule) => onoverrule(key, rule)} />{/if}
    {/each}
  </section>
{/if}
{#if asked.length}
  <section aria-label="Newly asked">
    <h3>Newly asked</h3>
    <FieldRows rows={asked} edits={answers} onedit={onanswer} />
  </section>
{/if}
{#if seen.length}
  <section aria-label="Players have already seen">
    <h3>Players have already seen</h3>
    <ul class="small">
      {#each seen as text, index (index)}<li>{text}</li>{/each}
    </ul>
  </section>
{/if}
{#if retold.length}
  <details>
    <summary>The log, before and after</summary>
    <ul class="small">
      {#each retold as { key, before, after } (key)}
        <li>
          {#if before}<del>{before}</del>{/if}
          {#if after}<ins>{after}</ins>{/if}
        </li>
      {/each}
      {#if more}<li class="soft">And {more} more.</li>{/if}
    </ul>
  </details>
{/if}

<style>
  li {
    padding: 0.15rem 0;
  }

  del {
    color: var(--ink-soft);
  }

  ins {
    display: block;
    text-decoration: none;
  }
</style>
