<!--
  @component
  The drawer of links and seats. For the campaign's owner, showing it opens the table to the local network.
-->
<script lang="ts">
  import { onMount } from 'svelte';

  import { Task } from '../../api/task.svelte';
  import type { Invitation, Invite } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import ShareLink from '../../widgets/controls/ShareLink.svelte';
  import Warning from '../../widgets/controls/Warning.svelte';
  import ConnectionHelp from './ConnectionHelp.svelte';
  import LeakedLinks from './LeakedLinks.svelte';
  import PairTv from './PairTv.svelte';
  import RemoteLinks from './RemoteLinks.svelte';
  import Seats from './Seats.svelte';
  import SecondGms from './SecondGms.svelte';

  const viewer = useViewer();
  const task = new Task();
  // Seats are no part of the view, so nothing is pushed when one is taken.
  const REFRESH_MS = 2000;

  let invitation = $state.raw<Invitation | null>(null);
  /** What the GM asked for. With no network, the invitation stays shut all the same. */
  let wanted = $state(true);
  const nowhere = $derived(invitation !== null && new URL(invitation.join.url).hostname === '127.0.0.1');

  async function invite(asked: Invite): Promise<void> {
    invitation = await viewer.ask('invite', asked);
    wanted = asked.open;
  }

  async function begin(): Promise<void> {
    const found = await viewer.ask('invitation', {});
    if (found.gms) await invite({ open: true });
    else invitation = found;
  }

  const show = (changed: Invitation) => (invitation = changed);
  const change = (asked: Invite) => task.run(() => invite(asked));
  const free = (id: string) => task.run(async () => (invitation = await viewer.ask('seats/free', { id })));

  async function refresh(): Promise<void> {
    const before = invitation;
    const [reply] = await Promise.allSettled([viewer.ask('invitation', {})]);
    if (reply.status === 'fulfilled' && invitation === before) invitation = reply.value;
  }

  onMount(() => {
    void task.run(begin);
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

{#if task.problem}<Warning urgent text={task.problem} />{/if}
{#if invitation}
  {const { open, join, address, addresses, heard, gms } = $derived(invitation)}
  {#if gms && nowhere && wanted}
    <Warning
      urgent
      text="This computer has no network address that a phone could reach. Join the players’ wifi, or a phone’s hotspot."
    />
    <button onclick={() => change({ open: true })}>Look again</button>
  {:else if open}
    <figure>
      <img src={join.qr} alt="QR code of the link to join" />
      <figcaption class="aside">Players on your wifi scan this. They need no account.</figcaption>
    </figure>
    {#if !heard}{#key address}<ConnectionHelp hasOtherAddresses={addresses.length > 1} />{/key}{/if}
  {:else}
    <p class="aside">The table is closed to the network. These links work only on the computer that runs Wending.</p>
  {/if}
  {#if gms && addresses.length > 1}
    <label class="spread">
      Address
      <select value={address} onchange={(event) => change({ open: true, address: event.currentTarget.value })}>
        {#each addresses as { value, label } (value)}<option {value}>{label}</option>{/each}
      </select>
    </label>
  {/if}
  <ShareLink label="Link for players" url={join.url} />
  <Seats seats={invitation.seats} onfree={free} />
  <PairTv {invitation} />
  {#if gms}
    <RemoteLinks far={invitation.far} ontunnel={(tunnel) => invite({ open: true, tunnel })} />
    <SecondGms {gms} onchange={show} />
    <LeakedLinks seats={invitation.seats} onchange={show} />
  {:else if invitation.far}
    <ShareLink label="Link for players far away" url={invitation.far.join} />
  {/if}
  {#if gms && (open || !wanted)}
    <button aria-disabled={viewer.busy} onclick={() => viewer.tap(() => change({ open: !open }))}>
      {open ? 'Close to the network' : 'Open to the network'}
    </button>
  {/if}
{/if}

<style>
  figure {
    text-align: center;
  }

  img {
    width: 12rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: white;
  }
</style>
