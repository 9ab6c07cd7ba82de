<!-- @component Whose screen to look at. -->
<script lang="ts">
  import Tv from '~icons/lucide/tv-minimal';

  import { Errand } from '../../api/task.svelte';
  import type { GroupView } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Icon from '../../widgets/controls/Icon.svelte';
  import Warning from '../../widgets/controls/Warning.svelte';
  import { type Guise, useWorkspace } from '../workspace.svelte';

  const { groups }: { groups: GroupView[] } = $props();
  const viewer = useViewer();
  const workspace = useWorkspace();
  const errand = new Errand();
  const players = $derived(groups.flatMap((group) => group.members).filter(({ kind }) => kind === 'player'));

  function adopt(guise: Guise): void {
    workspace.guise = guise;
    workspace.drawer = null;
  }

  async function watchTv(): Promise<void> {
    // The link's host is for other devices; only this page's own may be framed.
    const { pathname, hash } = new URL((await viewer.ask('invitation', {})).screen);
    adopt({ name: 'the TV', link: pathname + hash });
  }
</script>

<p class="aside">See exactly what they see.</p>
{#each players as { id, name } (id)}
  <button onclick={() => adopt({ name, character: id })}><Icon name="person" />{name}</button>
{/each}
<button onclick={() => errand.run(watchTv)}><Tv aria-hidden="true" />The TV</button>
{#if errand.problem}<Warning urgent text={errand.problem} />{/if}

<style>
  button {
    justify-content: flex-start;
  }
</style>
