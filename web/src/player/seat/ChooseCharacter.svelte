<!-- @component The page on which a player picks a character, or makes one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Arrow from '~icons/lucide/arrow-right';

  import { idempotencyKey, post, postWithRetry } from '../../api/routes';
  import { Task } from '../../api/task.svelte';
  import type { Lobby, Sit } from '../../api/types';
  import OptionButtons from '../../widgets/controls/OptionButtons.svelte';
  import Warning from '../../widgets/controls/Warning.svelte';
  import TitleBanner from '../../widgets/page/TitleBanner.svelte';

  interface Props {
    key: string;
    first: Lobby;
    onseated: (seat: string) => unknown;
    onback?: () => void;
    children?: Snippet;
  }

  const SHORT_LIST = 8;

  const { key, first, onseated, onback, children }: Props = $props();
  const task = new Task();

  let lobby = $derived(first);
  const living = $derived(lobby.characters.filter(({ fate }) => !fate || fate === 'home'));
  /** A club's list would bury the few who are free, and the way to make someone new. */
  const isLong = $derived(living.length > SHORT_LIST || lobby.usual_group === 'home');
  const listed = $derived(isLong ? living.filter(({ taken }) => !taken) : living);
  const many = $derived(lobby.groups.length > 1);
  let group = $derived(first.usual_group);
  let name = $state('');
  let seated = false;

  function sit(wanted: Omit<Sit, 'key'>): void {
    if (seated) return;
    void task.run(async () => {
      try {
        const seat = await postWithRetry(key, 'sit', { ...wanted, key: idempotencyKey() });
        await onseated(seat.key);
        seated = true;
      } catch (error) {
        // Most likely someone else got there first.
        lobby = await post(key, 'lobby', {});
        throw error;
      }
    });
  }

  function make(event: SubmitEvent): void {
    event.preventDefault();
    sit({ name, group });
  }
</script>

<main class="stack">
  <TitleBanner title={lobby.campaign} line="Who will you be?" />
  {#if task.problem}<Warning urgent text={task.problem} />{/if}
  <div class="stack characters">
    {#each listed as { id, name, taken, mine, fate, group } (id)}
      <button disabled={taken || mine} onclick={() => sit({ character: id })}>
        <span class="name">{name}</span>
        {#if many || fate}<span class="with soft small">{fate ? 'at home' : group}</span>{/if}
        {#if mine || taken}<span>{mine ? 'yours' : 'taken'}</span>{:else}<Arrow aria-hidden="true" />{/if}
      </button>
    {/each}
    {#if listed.length < living.length}<p class="soft">Already taken: {living.length - listed.length}.</p>{/if}
  </div>
  <form onsubmit={make}>
    <label class="soft" for="name">{listed.length ? 'Or someone new' : 'Name your character'}</label>
    {#if many}
      <OptionButtons
        label="Group"
        options={lobby.groups}
        picked={[group ?? '']}
        required
        onpick={(picked) => (group = picked)}
      />
    {/if}
    <div class="spread">
      <input id="name" required autocomplete="off" autocapitalize="words" placeholder="Name" bind:value={name} />
      <button class="primary">Join</button>
    </div>
  </form>
  {#if onback}<button class="quiet" onclick={onback}>Back to the game</button>{/if}
  {@render children?.()}
</main>

<style>
  form :global(.segments) {
    flex-wrap: wrap;
    margin-block: 0.25rem 0.5rem;
  }

  .with {
    flex: 1;
    text-align: right;
  }

  main {
    gap: 1.1rem;
    max-width: 27rem;
    margin: 0 auto;
    padding: 4vh 1.25rem 2rem;
  }

  .characters {
    gap: 0.5rem;
  }

  .characters button {
    justify-content: space-between;
    min-height: 3.3rem;
    padding-inline: 1rem;
    text-align: left;
  }

  .name {
    font: 600 1.3rem var(--font-display);
    overflow-wrap: anywhere;
  }

  input {
    flex: 1;
  }
</style>
