<!-- @component The backups of every campaign, those that are deleted or kept elsewhere included. -->
<script lang="ts">
  import type { CampaignBackups } from '../api/types';
  import BackupList from './BackupList.svelte';

  interface Props {
    campaigns: CampaignBackups[];
    busy: boolean;
    onrestore: (id: string) => void;
  }

  const { campaigns, busy, onrestore }: Props = $props();
</script>

<section aria-labelledby="rescue">
  <h2 id="rescue">Backups</h2>
  <p class="soft small">A backup is restored as a campaign of its own. Nothing is overwritten.</p>
  {#each campaigns as { name, file, path, entry, gone, backups } (path)}
    <details>
      <summary>
        <span><b>{name}</b> <span class="soft small file">{file}</span></span>
        {#if gone}<span class="badge">deleted or moved</span>{/if}
        <span class="soft small count">{backups.length} kept</span>
      </summary>
      {#if !entry}<p class="soft small path">{path}</p>{/if}
      <BackupList {backups} {busy} {onrestore} />
    </details>
  {/each}
</section>

<style>
  section > p {
    margin: 0.25rem 0 0.5rem;
  }

  details {
    border-top: 1px solid var(--line);
  }

  summary {
    gap: 0.5rem;
  }

  b,
  .file,
  .path {
    overflow-wrap: anywhere;
  }

  .path {
    margin-bottom: 0.5rem;
  }

  .badge,
  .count {
    flex: none;
  }

  .count {
    margin-left: auto;
  }
</style>
