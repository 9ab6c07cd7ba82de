<!-- @component Links for players elsewhere, through a tunnel that the GM runs. -->
<script lang="ts">
  import { Task } from '../../api/task.svelte';
  import type { Links } from '../../api/types';
  import OneLineForm from '../../widgets/controls/OneLineForm.svelte';
  import ShareLink from '../../widgets/controls/ShareLink.svelte';
  import Warning from '../../widgets/controls/Warning.svelte';

  const { far, ontunnel }: { far: Links | null; ontunnel: (address: string) => Promise<void> } = $props();
  const task = new Task();
</script>

<details>
  <summary class="eyebrow">Someone far away{far ? ' · open' : ''}</summary>
  <div class="stack">
    {#if far}
      <ShareLink label="Link for players far away" url={far.join} />
      <ShareLink label="Link for a screen far away" url={far.screen} />
      <button onclick={() => task.run(() => ontunnel(''))}>Forget the tunnel</button>
      {#if task.problem}<Warning urgent text={task.problem} />{/if}
    {:else}
      <p class="small">
        Start a tunnel to <b>{location.host}</b> with a program such as cloudflared, ngrok or Tailscale Funnel, and paste
        the address that it gives you.
      </p>
      <OneLineForm label="The tunnel’s address" verb="Get links" onsend={ontunnel} />
    {/if}
  </div>
</details>

<style>
  details {
    border-top: 1px solid var(--line);
  }
</style>
