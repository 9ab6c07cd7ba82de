<!-- @component A strip that is shown while the connection is down. -->
<script lang="ts">
  import Offline from '~icons/lucide/wifi-off';

  import type { Connection } from '../../api/live';

  const { connection }: { connection: Connection } = $props();
</script>

{#if connection === 'lost'}
  <p role="alert"><Offline aria-hidden="true" /> Connection lost. Trying again…</p>
{:else if connection === 'unreadable'}
  <p role="alert"><Offline aria-hidden="true" /> The campaign cannot be read. Waiting for the GM…</p>
{/if}

<style>
  p {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    padding: 0.35em 0.75em;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
</style>
