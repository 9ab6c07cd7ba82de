<!-- @component One drawing of a map, to look at and to save. -->
<script lang="ts">
  import Download from '~icons/lucide/download';

  import { saveAs } from '../../../api/download';
  import { fetchLive } from '../../../api/fetched.svelte';
  import { Task } from '../../../api/task.svelte';
  import type { MapInfo } from '../../../api/types';
  import { useViewer } from '../../../api/viewer.svelte';
  import Warning from '../../../widgets/controls/Warning.svelte';
  import { pngOf } from './png';

  const { map, players, title, about }: { map: MapInfo; players: boolean; title: string; about: string } = $props();
  const viewer = useViewer();
  const task = new Task();
  const drawn = fetchLive(viewer, 'map/print', () => ({ map: map.id, players }));

  let url = $state('');

  $effect(() => {
    const made = (url = drawn.value ? URL.createObjectURL(drawn.value) : '');
    return () => URL.revokeObjectURL(made);
  });

  async function keep(kind: 'png' | 'svg'): Promise<void> {
    const svg = await viewer.ask('map/print', { map: map.id, players, fine: true });
    saveAs(`${map.name}, ${title}.${kind}`, kind === 'png' ? await pngOf(svg) : svg);
  }
</script>

<section class="stack" aria-label={title}>
  <h3>{title}</h3>
  <p class="soft small">{about}</p>
  {#if drawn.problem}
    <p class="aside">{drawn.problem}</p>
  {:else if url}
    <img src={url} alt="{title} of {map.name}" />
    <div class="row">
      {#each ['png', 'svg'] as const as kind (kind)}
        <button aria-disabled={task.busy} onclick={() => task.run(() => keep(kind))}>
          <Download aria-hidden="true" /> Save as {kind.toUpperCase()}
        </button>
      {/each}
    </div>
    {#if task.problem}<Warning urgent text={task.problem} />{/if}
  {:else}
    <p class="aside">Drawing…</p>
  {/if}
</section>

<style>
  img {
    width: 100%;
    height: 22rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunk);
    object-fit: contain;
  }
</style>
