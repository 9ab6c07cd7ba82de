<!-- @component The page behind the join link. A device that already holds a seat goes straight back to it. -->
<script lang="ts">
  import { Fetched } from '../../api/fetched.svelte';
  import { asFailure, post } from '../../api/routes';
  import { recall, remember } from '../../api/storage';
  import type { Lobby } from '../../api/types';
  import { focusOnOpen } from '../../widgets/controls/focusOnOpen';
  import OneLineForm from '../../widgets/controls/OneLineForm.svelte';
  import MessagePage from '../../widgets/page/MessagePage.svelte';
  import ChooseCharacter from './ChooseCharacter.svelte';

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
  <MessagePage title="Cannot join">
    <p role="alert">{lobby.problem}</p>
    <button onclick={() => location.reload()}>Try again</button>
  </MessagePage>
{:else if lobby.value}
  <ChooseCharacter {key} first={lobby.value} onseated={play}>
    {#if rejoining}
      <div {@attach focusOnOpen}>
        <OneLineForm label="Your rejoin code. The GM can read it out." verb="Rejoin" code onsend={rejoin} />
      </div>
    {:else}
      <button class="quiet" onclick={() => (rejoining = true)}>I have a rejoin code</button>
    {/if}
  </ChooseCharacter>
{/if}
