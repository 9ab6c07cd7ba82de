<!-- @component A notice that no other device has connected yet. After a while it says what is usually in the way. -->
<script lang="ts">
  import { onMount } from 'svelte';

  const { hasOtherAddresses }: { hasOtherAddresses: boolean } = $props();
  const ADVISE_AFTER_MS = 30_000;

  let waitedLong = $state(false);

  onMount(() => {
    const timer = setTimeout(() => (waitedLong = true), ADVISE_AFTER_MS);
    return () => clearTimeout(timer);
  });
</script>

<div role="status">
  {#if waitedLong}
    <div class="stack advice small">
      <h3>Nobody has got through yet</h3>
      <p>If someone has tried, one of these is likely in the way.</p>
      <p><b>A firewall.</b> Allow Wending, or Python, to take incoming connections on this computer.</p>
      <p><b>A VPN.</b> Turn it off, here and on the phone.</p>
      <p>
        <b>Guest wifi.</b> It keeps devices apart, as do cafés and hotels. Put everyone on the main wifi, or on one phone’s
        hotspot.
      </p>
      {#if hasOtherAddresses}<p><b>The wrong address.</b> This computer has several. Try another below.</p>{/if}
    </div>
  {:else}
    <p class="soft small waiting">Waiting for the first device…</p>
  {/if}
</div>

<style>
  .advice {
    gap: 0.3rem;
    padding: 0.6rem 0.75rem;
    border-radius: var(--radius);
    background: var(--warn-pale);
  }

  h3 {
    color: var(--warn);
  }

  .waiting {
    text-align: center;
  }
</style>
