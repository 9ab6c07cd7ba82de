<!-- @component Other GMs, each with a link of their own that can be taken back. -->
<script lang="ts">
  import { Task } from '../../api/task.svelte';
  import type { GmLink, Invitation } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import OneLineForm from '../../widgets/controls/OneLineForm.svelte';
  import ShareLink from '../../widgets/controls/ShareLink.svelte';
  import Warning from '../../widgets/controls/Warning.svelte';

  const { gms, onchange }: { gms: GmLink[]; onchange: (invitation: Invitation) => void } = $props();
  const viewer = useViewer();
  const task = new Task();

  const add = async (name: string) => onchange(await viewer.ask('gms/add', { name }));
  const remove = (id: string) => task.run(async () => onchange(await viewer.ask('gms/remove', { id })));
</script>

<details>
  <summary class="eyebrow">Another GM{gms.length ? ` · ${gms.length}` : ''}</summary>
  <div class="stack">
    <p class="small">They see every secret and can run any group. Links, and who can reach the table, stay yours.</p>
    {#each gms as { id, name, connected, url, far } (id)}
      <div role="group" aria-label={name}>
        <div class="spread">
          <div><b>{name}</b> <span class={['badge', { good: connected }]}>{connected ? 'here' : 'away'}</span></div>
          <button
            aria-label="Take back the link of {name}"
            aria-disabled={viewer.busy}
            onclick={() => viewer.tap(() => remove(id))}
          >
            Take back
          </button>
        </div>
        <ShareLink label="Link for {name}" {url} />
        {#if far}<ShareLink label="Link for {name} far away" url={far} />{/if}
      </div>
    {/each}
    {#if task.problem}<Warning urgent text={task.problem} />{/if}
    <OneLineForm label="The other GM’s name" verb="Make a link" onsend={add} />
  </div>
</details>

<style>
  details {
    border-top: 1px solid var(--line);
  }

  b {
    overflow-wrap: anywhere;
  }
</style>
