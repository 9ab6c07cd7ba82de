<!-- @component Who has an open expedition's seats and who waits for one, with the buttons to sign up and drop out. -->
<script lang="ts">
  import Cross from '~icons/lucide/x';

  import type { ExpeditionView, SignUpView } from '../api/types';
  import { useViewer } from '../api/viewer.svelte';

  const { expedition }: { expedition: ExpeditionView } = $props();
  const viewer = useViewer();
  const { id, going, waiting, seats, can_sign_up } = $derived(expedition);
  const isFull = $derived(going.length >= seats);
  const isListed = $derived([...going, ...waiting].some(({ mine }) => mine));

  const send = (route: 'board/sign-up' | 'board/drop-out', who: string) =>
    viewer.tap(() => viewer.command(route, { id, who }));

  async function choose(menu: HTMLSelectElement): Promise<void> {
    await viewer.command('board/sign-up', { id, who: menu.value });
    menu.value = '';
  }
</script>

{#snippet list(label: string, signUps: SignUpView[], count: string)}
  <div>
    <p class="eyebrow">{label} · {count}</p>
    <ol class="row" aria-label={label}>
      {#each signUps as { character, name, mine, can_drop, hindrance } (character)}
        <li class={{ mine, hindered: hindrance }}>
          <span>
            {name}{#if hindrance}&nbsp;<span class="small">{hindrance}</span>{/if}
          </span>
          {#if can_drop && !mine}
            <button
              class="quiet square"
              aria-label="Take {name} off the list"
              aria-disabled={viewer.busy}
              onclick={() => send('board/drop-out', character)}
            >
              <Cross aria-hidden="true" />
            </button>
          {/if}
        </li>
      {/each}
    </ol>
  </div>
{/snippet}

{#if going.length}{@render list('Going', going, `${going.length} of ${seats}`)}{/if}
{#if waiting.length}{@render list('Waiting', waiting, String(waiting.length))}{/if}
{#each [...going, ...waiting].filter(({ mine }) => mine) as signUp (signUp.character)}
  <div class="spread own">
    <p>
      <b>{signUp.name}</b>
      {#if waiting.includes(signUp)}is number {waiting.indexOf(signUp) + 1} on the waiting list.
      {:else if signUp.moved_up}has moved up, and has a seat.
      {:else}has a seat.{/if}
    </p>
    <button aria-disabled={viewer.busy} onclick={() => send('board/drop-out', signUp.character)}>Drop out</button>
  </div>
{/each}
{#if viewer.role === 'gm' && can_sign_up.length}
  <select aria-label="Sign up a character" onchange={({ currentTarget }) => choose(currentTarget)}>
    <option value="">Sign up a character…</option>
    {#each can_sign_up as { value, label } (value)}<option {value}>{label}</option>{/each}
  </select>
{:else}
  {#each can_sign_up as { value, label } (value)}
    <button
      class={{ primary: !isListed && value === viewer.view.now?.me }}
      aria-disabled={viewer.busy}
      onclick={() => send('board/sign-up', value)}
    >
      {isFull ? `Put ${label} on the waiting list` : `Sign up ${label}`}
    </button>
  {/each}
{/if}

<style>
  ol {
    margin-top: 0.25rem;
  }

  li {
    display: flex;
    align-items: center;
    max-width: 100%;
    min-height: 1.9rem;
    border-radius: 1.4rem;
    background: var(--sunk);
  }

  li > span {
    min-width: 0;
    padding-inline: 0.75rem;
  }

  li button {
    margin-left: -0.75rem;
    border-radius: 50%;
  }

  .mine {
    font-weight: 600;
  }

  .hindered {
    background: var(--warn-pale);
    color: var(--warn);
  }

  .own {
    padding: 0.3rem 0.3rem 0.3rem 0.75rem;
    border-radius: var(--radius);
    background: var(--accent-pale);
  }

  .own p {
    min-width: 0;
  }

  .own button {
    flex: none;
  }
</style>
