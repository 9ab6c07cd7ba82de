<!-- @component A player's page, which keeps a live view for each character of their seat and shows one of them. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import AddPerson from '~icons/lucide/user-plus';

  import { postWithRetry } from '../api/routes';
  import { Task } from '../api/task.svelte';
  import type { Lobby } from '../api/types';
  import { Viewer } from '../api/viewer.svelte';
  import ThemeToggle from '../widgets/controls/ThemeToggle.svelte';
  import MessagePage from '../widgets/page/MessagePage.svelte';
  import CharacterGone from './seat/CharacterGone.svelte';
  import CharacterScreen from './CharacterScreen.svelte';
  import ChooseCharacter from './seat/ChooseCharacter.svelte';
  import OwnLink from './seat/OwnLink.svelte';
  import SeatLost from './seat/SeatLost.svelte';
  import Switcher from './seat/Switcher.svelte';

  const RETRY_MS = 2000;
  /** How many of the latest characters to have left the game are followed, in case they come back. */
  const GONE_FOLLOWED = 3;

  const { key }: { key: string } = $props();
  const task = new Task();

  let played = $state.raw<{ id: string; name: string; viewer: Viewer; hangUp: () => void }[]>([]);
  let shown = $state.raw<Viewer>();
  let choosing = $state.raw<Lobby | null>(null);
  let code = $state<string | null>(null);
  let awaitingRecovery = $state(false);
  let retry: number | undefined;

  /** Keeps a view live, on whichever map it turns to, until the returned function is called. */
  function follow(viewer: Viewer): () => void {
    return $effect.root(() => {
      $effect(() => viewer.connect());
    });
  }

  async function takeSeat(): Promise<void> {
    const lobby = await postWithRetry(key, 'lobby', {});
    const known = played.map(({ id }) => id);
    const mine = lobby.characters.filter(({ mine }) => mine);
    const inOrder = [
      ...mine.filter(({ fate }) => fate === null),
      ...mine.filter(({ fate }) => fate === 'home'),
      ...mine.filter(({ fate }) => fate !== null && fate !== 'home').slice(-GONE_FOLLOWED),
    ];
    const added = [...inOrder, ...lobby.removed.slice(-GONE_FOLLOWED).map((id) => ({ id, name: '' }))]
      .filter(({ id }) => !known.includes(id))
      .map(({ id, name }) => {
        const viewer = new Viewer(key, 'player', { character: id });
        return { id, name, viewer, hangUp: follow(viewer) };
      });
    played = [...played, ...added];
    shown = added[0]?.viewer ?? shown;
    code = lobby.code;
    choosing = played.length ? null : lobby;
  }

  /** Takes the seat, and keeps trying for as long as the campaign's file is damaged. */
  async function arrive(): Promise<void> {
    await task.run(takeSeat);
    awaitingRecovery = task.problem !== '' && task.recoverable;
    if (awaitingRecovery) retry = setTimeout(arrive, RETRY_MS);
  }

  async function chooseAnother(viewer: Viewer): Promise<void> {
    await task.run(async () => (choosing = await viewer.ask('lobby', {})));
    if (task.problem) viewer.toastError(task.problem);
  }

  onMount(() => {
    void arrive();
    return () => {
      clearTimeout(retry);
      played.forEach(({ hangUp }) => hangUp());
    };
  });

  const living = $derived(played.filter(({ viewer }) => viewer.connection !== 'revoked'));
  const current = $derived(living.find(({ viewer }) => viewer === shown) ?? living[0]);
  const hasLeftGroup = (viewer: Viewer) => viewer.view.now?.group === null;
  const offered = $derived(living.filter((each) => each === current || !hasLeftGroup(each.viewer)));
</script>

{#snippet switcher()}
  {#if current}<Switcher played={offered} current={current.viewer} onpick={(viewer) => (shown = viewer)} />{/if}
{/snippet}

{#if choosing}
  <ChooseCharacter {key} first={choosing} onseated={takeSeat} onback={current && (() => (choosing = null))} />
{:else if current && hasLeftGroup(current.viewer)}
  {#key current}<CharacterGone viewer={current.viewer} {switcher} onchoose={(lobby) => (choosing = lobby)} />{/key}
{:else if current}
  {const viewer = $derived(current.viewer)}
  <div class="page">
    {#key viewer}
      <CharacterScreen {viewer} {switcher}>
        <div class="spread ruled">
          <button onclick={() => chooseAnother(viewer)}><AddPerson aria-hidden="true" />Play another character</button>
          <ThemeToggle />
        </div>
        <OwnLink {code} />
      </CharacterScreen>
    {/key}
  </div>
{:else if played.length}
  <SeatLost {key} title="This seat is no longer yours" reason="The GM has freed it or replaced its link." />
{:else if awaitingRecovery}
  <MessagePage title="The campaign cannot be read">
    <p role="alert">Your seat is kept. Waiting for the GM…</p>
  </MessagePage>
{:else if task.problem}
  <SeatLost {key} title="Cannot take your seat" reason={task.problem} />
{:else}
  <MessagePage title="Finding your seat…" />
{/if}

<style>
  .page {
    height: var(--screen-height);
  }
</style>
