<!-- @component The page behind the join link. A device that already holds a seat goes straight back to it. -->
<script lang="ts">
  import { Fetched } from '../api/fetched.svelte';
  import { recall, remember } from '../api/memory';
  import { asFailure, post } from '../api/routes';
  import type { Lobby } from '../api/types';
  import OneLine from '../widgets/OneLine.svelte';
  import { reveal } from '../widgets/reveal';
  import Splash from '../widgets/Splash.svelte';
  import Choose from './Choose.svelte';

  const { key }: { key: string } = $props();

  function play(seat: string): void {
    remember(`seat.${key}`, seat);
    remember(`join.${seat}`, key);
    location.replace(`/play#${seat}`);
  }

  async function stillHolds(seat: string): Promise<boolean> {
    try {
      return (await post(seat, 'lobby', {})).characters.some((character) => character.mine);
    } catch (error) {
      if (asFailure(error).status === 401) return false;
      throw error;
    }
  }

  async function arrive(): Promise<Lobby | null> {
    const seat = recall(`seat.${key}`);
    if (!seat || !(await stillHolds(seat))) return post(key, 'lobby', {});
    play(seat);
    return null;
  }

  const rejoin = async (code: string) => play((await post(key, 'rejoin', { code })).key);

  let rejoining = $state(false);
  const lobby = new Fetched(() => arrive);
</script>

{#if lobby.problem}
  <Splash title="Cannot join">
    <p role="alert">{lobby.problem}</p>
    <button onclick={() => location.reload()}>Try again</button>
  </Splash>
{:else if lobby.value}
  <Choose {key} first={lobby.value} onseated={play}>
    {#if rejoining}
      <div {@attach reveal}>
        <OneLine label="Your rejoin code. The GM can read it out." verb="Rejoin" code onsend={rejoin} />
      </div>
    {:else}
      <button class="quiet" onclick={() => (rejoining = true)}>I have a rejoin code</button>
    {/if}
  </Choose>
{/if}
