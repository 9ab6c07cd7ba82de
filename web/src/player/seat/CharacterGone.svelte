<!-- @component The page for a player whose character is no longer with a group. The seat is still theirs. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';

  import { fetchLive } from '../../api/fetched.svelte';
  import type { Lobby } from '../../api/types';
  import type { Viewer } from '../../api/viewer.svelte';
  import ConnectionLost from '../../widgets/page/ConnectionLost.svelte';
  import MessagePage from '../../widgets/page/MessagePage.svelte';
  import BoardAlone from './BoardAlone.svelte';

  const props: { viewer: Viewer; switcher: Snippet; onchoose: (lobby: Lobby) => void } = $props();
  const viewer = untrack(() => props.viewer);

  const FATES = {
    left: ['has stayed behind', 'The group may yet come back this way.'],
    dismissed: ['has gone another way', 'Perhaps their paths will cross again.'],
    dead: ['has fallen', 'The others will carry the tale home.'],
  };
  const REMOVED = ['is not in the game', 'The GM has taken back their joining. This page will turn if they return.'];

  const lobby = fetchLive(viewer, 'lobby', () => ({}));
  const me = $derived(lobby.value?.characters.find(({ id }) => id === viewer.view.now?.me));
  let isAtTheBoard = $state(false);
</script>

<ConnectionLost connection={viewer.connection} />
{#if me && isAtTheBoard}
  <BoardAlone {viewer} onback={() => (isAtTheBoard = false)} />
{:else if lobby.value}
  {const choices = $derived(lobby.value)}
  {const [news, detail] = $derived(
    me ? FATES[me.fate === 'dead' || me.fate === 'dismissed' ? me.fate : 'left'] : REMOVED,
  )}
  <MessagePage title="{me?.name ?? 'Your character'} {news}">
    <p class="aside">{detail}</p>
    <p>Your seat at the table is still yours.</p>
    <button class="primary" onclick={() => props.onchoose(choices)}>Play someone new</button>
    {#if me && viewer.view.now?.board}<button onclick={() => (isAtTheBoard = true)}>Open the board</button>{/if}
    {@render props.switcher()}
  </MessagePage>
{:else if lobby.problem}
  <MessagePage title="Cannot find your character"><p role="alert">{lobby.problem}</p></MessagePage>
{/if}
