<!-- @component One campaign's backups, newest first, each with what had last happened. -->
<script lang="ts">
  import Restore from '~icons/lucide/archive-restore';

  import type { BackupEntry } from '../api/types';
  import { formatDate } from './dates';

  interface Props {
    backups: BackupEntry[];
    busy: boolean;
    onrestore: (id: string) => void;
  }

  const { backups, busy, onrestore }: Props = $props();
</script>

<ul>
  {#each backups as { id, taken, when, latest, outdated } (id)}
    <li class="spread">
      <div>
        <p>
          <b>{formatDate(taken)}</b>
          {#if outdated}<span class="badge">before an upgrade</span>{/if}
        </p>
        <p class="soft small">{when}. {latest}</p>
      </div>
      <button aria-label="Restore the backup of {formatDate(taken)}" aria-disabled={busy} onclick={() => onrestore(id)}>
        <Restore aria-hidden="true" />Restore
      </button>
    </li>
  {/each}
</ul>

<style>
  li {
    gap: 1rem;
    padding: 0.5rem 0;
    border-top: 1px solid var(--line);
  }

  div {
    min-width: 0;
  }

  button {
    flex: none;
  }
</style>
