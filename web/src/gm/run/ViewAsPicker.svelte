<!-- @component A list of the players and the TV, from which the GM picks whose screen to see. -->
<script lang="ts">
  import Tv from '~icons/lucide/tv-minimal';

  import { fetchLive } from '../../api/fetched.svelte';
  import { Task } from '../../api/task.svelte';
  import type { GroupView } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Icon from '../../widgets/controls/Icon.svelte';
  import Warning from '../../widgets/controls/Warning.svelte';
  import { useWorkspace, type ViewAsTarget } from '../workspace.svelte';

  const { groups }: { groups: GroupView[] } = $props();
  const viewer = useViewer();
  const workspace = useWorkspace();
  const task = new Task();
  const players = $derived(groups.flatMap((group) => group.members).filter(({ kind }) => kind === 'player'));
  const lanes = fetchLive(viewer, 'lanes', () => ({ first_day: 1, columns: 1 }));
  const atHome = $derived(lanes.value?.at_home.filter(({ is_played }) => is_played) ?? []);

  function viewAs(viewingAs: ViewAsTarget): void {
    workspace.viewingAs = viewingAs;
    workspace.drawer = null;
  }

  async function watchTv(): Promise<void> {
    // The link's host is for other devices; only this page's own may be framed.
    const { pathname, hash } = new URL((await viewer.ask('invitation', {})).screen);
    viewAs({ name: 'the TV', link: pathname + hash });
  }
</script>

<p class="aside">See exactly what they see.</p>
{#each players as { id, name } (id)}
  <button onclick={() => viewAs({ name, character: id })}><Icon name="person" />{name}</button>
{/each}
<button onclick={() => task.run(watchTv)}><Tv aria-hidden="true" />The TV</button>
{#if atHome.length}<h3 class="eyebrow">At home</h3>{/if}
{#each atHome as { id, name } (id)}
  <button onclick={() => viewAs({ name, character: id })}><Icon name="inn" />{name}</button>
{/each}
{#if task.problem}<Warning urgent text={task.problem} />{/if}

<style>
  button {
    justify-content: flex-start;
  }
</style>
