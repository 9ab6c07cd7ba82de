<!-- @component Opens the table to the local network as soon as it is shown: the code, the links and the seats. -->
<script lang="ts">
  import { onMount } from 'svelte';

  import { Errand } from '../../api/errand.svelte';
  import type { Invitation } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Warning from '../../widgets/Warning.svelte';
  import Link from './Link.svelte';

  const viewer = useViewer();
  const errand = new Errand();
  // Seats are no part of the view, so nothing is pushed when one is taken.
  const REFRESH_MS = 2000;

  let invitation = $state.raw<Invitation | null>(null);

  const change = (ask: () => Promise<Invitation>) => errand.run(async () => (invitation = await ask()));
  const invite = (open: boolean) => change(() => viewer.ask('invite', { open }));

  async function refresh(): Promise<void> {
    const before = invitation;
    const [reply] = await Promise.allSettled([viewer.ask('invitation', {})]);
    if (reply.status === 'fulfilled' && invitation === before) invitation = reply.value;
  }

  onMount(() => {
    void invite(true);
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

{#if errand.problem}<Warning urgent text={errand.problem} />{/if}
{#if invitation}
  {#if invitation.open}
    <figure>
      <img src={invitation.join.qr} alt="QR code of the link to join" />
      <figcaption class="aside">Players on your network scan this. They need no account.</figcaption>
    </figure>
  {:else}
    <p class="aside">The table is closed to the network. These links work on this computer only.</p>
  {/if}
  <Link label="Link for players" url={invitation.join.url} />
  <Link label="Link for the TV" url={invitation.screen} />
  <h3 class="eyebrow">Seats</h3>
  <ul class="stack" aria-label="Seats">
    {#each invitation.seats as { id, characters, connected } (id)}
      {const names = $derived(characters.map(({ label }) => label).join(' and '))}
      <li class="spread">
        <span><b>{names}</b> <span class="badge">{connected ? 'here' : 'away'}</span></span>
        <button
          aria-label="Free the seat of {names}"
          aria-disabled={viewer.busy}
          onclick={() => viewer.tap(() => change(() => viewer.ask('seats/free', { id })))}
        >
          Free
        </button>
      </li>
    {:else}
      <li class="soft">Nobody has joined yet.</li>
    {/each}
  </ul>
  {const open = $derived(invitation.open)}
  <button aria-disabled={viewer.busy} onclick={() => viewer.tap(() => invite(!open))}>
    {open ? 'Close to the network' : 'Open to the network'}
  </button>
{/if}

<style>
  figure {
    text-align: center;
  }

  img {
    width: 13rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: white;
  }

  ul {
    gap: 0.3rem;
  }
</style>
