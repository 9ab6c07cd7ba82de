<!-- @component The backups of this campaign: taking one, restoring one, and downloading a copy. -->
<script lang="ts">
  import Archive from '~icons/lucide/archive';
  import Download from '~icons/lucide/download';

  import { saveAs } from '../../api/download';
  import { Fetched } from '../../api/fetched.svelte';
  import { post } from '../../api/routes';
  import { recallHostKey } from '../../api/storage';
  import { Task } from '../../api/task.svelte';
  import type { AccessKeyReply } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import BackupList from '../../campaigns/BackupList.svelte';
  import { enterCampaign } from '../../campaigns/enterCampaign';
  import Warning from '../../widgets/controls/Warning.svelte';

  const { key, view } = useViewer();
  const task = new Task();
  const listing = new Fetched(() => () => post(key, 'backups', {}));
  let restored = $state.raw<{ gm: AccessKeyReply; path: string } | null>(null);
  const problem = $derived(task.problem || listing.problem || listing.value?.problem);

  const take = () => task.run(async () => (listing.value = await post(key, 'backups/take', {})));
  const download = () =>
    task.run(async () => saveAs(`${view.now?.campaign}.wending`, await post(key, 'backups/download', {})));
  const restore = (id: string) =>
    task.run(async () => {
      const gm = await post(key, 'backups/restore', { id });
      restored = { gm, path: (await post(gm.key, 'backups', {})).path };
    });
</script>

<div class="stack page">
  {#if problem}<Warning urgent text={problem} />{/if}
  {#if listing.value}
    {const { backups, path, folder } = $derived(listing.value)}
    <p>
      Every act is saved as it happens. Wending also keeps backups, pictures included: one on opening, one every ten
      minutes of play, and fewer the further back. They are on this computer, so keep a copy somewhere else too.
    </p>
    <div class="row">
      <button class="primary" aria-disabled={task.busy} onclick={download}>
        <Download aria-hidden="true" />Download a copy
      </button>
      <button aria-disabled={task.busy} onclick={take}><Archive aria-hidden="true" />Back up now</button>
    </div>
    <section class="stack" aria-labelledby="going-back">
      <h3 id="going-back">Go back</h3>
      <p class="soft">
        A backup is restored as a campaign of its own, and this one stays as it is. Invite the players to it afresh.
      </p>
      {#key restored}
        {#if restored}
          {const { gm, path } = $derived(restored)}
          <div class="spread restored" role="status">
            <p>Restored as <b>{path}</b></p>
            <button
              class="primary"
              onclick={() => enterCampaign(gm, recallHostKey(key))}
              {@attach (button) => button.focus()}
            >
              Open it
            </button>
          </div>
        {/if}
      {/key}
      {#if backups.length}
        <BackupList {backups} busy={task.busy} onrestore={restore} />
      {:else}
        <p class="aside">No backup has been taken yet.</p>
      {/if}
    </section>
    <div class="soft small ruled paths">
      <p>This campaign is {path}</p>
      <p>Its backups are in {folder}</p>
    </div>
  {/if}
</div>

<style>
  .page {
    gap: 1.1rem;
    max-width: 44rem;
  }

  section {
    gap: 0.4rem;
  }

  .restored {
    gap: 1rem;
    padding: 0.6rem 0.75rem;
    border-radius: var(--radius);
    background: var(--accent-pale);
  }

  .restored button {
    flex: none;
  }

  .restored p,
  .paths {
    overflow-wrap: anywhere;
  }
</style>
