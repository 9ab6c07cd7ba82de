<!--
  @component
  A recap to read and to save: the viewer's own, that of an `outing` that has come home or, for the GM,
  one that is `safeFor` a group's players.
-->
<script lang="ts">
  import Page from '~icons/lucide/file-image';
  import Text from '~icons/lucide/file-text';

  import { saveAs } from '../../api/download';
  import { fetchLive } from '../../api/fetched.svelte';
  import { Task } from '../../api/task.svelte';
  import type { Recap } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Warning from '../controls/Warning.svelte';
  import Story from './Story.svelte';

  const { safeFor = null, outing = null }: { safeFor?: string | null; outing?: string | null } = $props();
  const viewer = useViewer();
  const task = new Task();

  const LATEST = -1;
  const WHOLE_STORY = 0;
  let evening = $state(LATEST);
  const fetched = fetchLive(viewer, 'recap', () => ({ evening, safe_for: safeFor, outing }));

  function save(recap: Recap, form: 'page' | 'markdown'): Promise<void> {
    const name = `${recap.campaign}, ${recap.title.toLowerCase()}${recap.for_gm ? ', GM only' : ''}`;
    return task.run(async () => {
      const file = await viewer.ask('recap/file', { evening: recap.evening, safe_for: safeFor, outing, form });
      saveAs(`${name}.${form === 'page' ? 'html' : 'md'}`, file);
    });
  }
</script>

<section class="stack" aria-label="Recap" aria-busy={fetched.pending}>
  {#if fetched.problem || task.problem}<Warning text={fetched.problem || task.problem} />{/if}
  {#if fetched.value}
    {const recap = $derived(fetched.value)}
    {#if recap.evenings.length > 1 || evening !== LATEST}
      <select
        aria-label="Evening"
        value={String(recap.evening)}
        onchange={(event) => (evening = Number(event.currentTarget.value))}
      >
        {#each [...recap.evenings].reverse() as { value, label } (value)}<option {value}>{label}</option>{/each}
        <option value={String(WHOLE_STORY)}>The story so far</option>
      </select>
    {/if}
    {#if recap.tales.length}
      <div class="row saves">
        <button aria-disabled={task.busy} onclick={() => save(recap, 'page')}>
          <Page aria-hidden="true" />Save the page
        </button>
        <button aria-disabled={task.busy} onclick={() => save(recap, 'markdown')}>
          <Text aria-hidden="true" />Save Markdown
        </button>
      </div>
    {/if}
    {#each recap.tales as tale, index (index)}
      <h3>{tale.name} <span class="aside">{tale.span}</span></h3>
      {#each tale.maps as { name, svg }, index (index)}
        <img alt="The route on {name}" src="data:image/svg+xml,{encodeURIComponent(svg)}" />
      {/each}
      {#each tale.days as day, index (index)}
        <article class="stack ruled" aria-label={day.title}>
          <h4>{day.title} <span class="aside">{day.aside}</span></h4>
          <Story story={day.story} />
          <details class="soft small">
            <summary>Ledger</summary>
            {#each day.ways as way, index (index)}<p>{way}</p>{/each}
            {#each day.sections as { title, lines } (title)}
              <ul aria-label={title}>
                {#each lines as line, index (index)}<li>{line}</li>{/each}
              </ul>
            {/each}
          </details>
        </article>
      {/each}
    {:else}
      <p class="aside">There is nothing to tell yet.</p>
    {/each}
  {/if}
</section>

<style>
  .saves > * {
    flex: 1 1 auto;
  }

  img {
    width: 100%;
    max-height: 24rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    object-fit: contain;
  }

  article {
    --gap: 0.35rem;
  }
</style>
