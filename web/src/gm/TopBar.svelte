<!-- @component The bar across the GM's page: tabs, Undo, the GM's switches and the buttons for drawers. -->
<script lang="ts">
  import Dice from '~icons/lucide/dices';
  import Eye from '~icons/lucide/eye';
  import Present from '~icons/lucide/presentation';
  import Code from '~icons/lucide/qr-code';
  import Snowflake from '~icons/lucide/snowflake';
  import Tv from '~icons/lucide/tv-minimal';

  import { Fetched } from '../api/fetched.svelte';
  import { post } from '../api/routes';
  import { recallHostKey } from '../api/storage';
  import type { GmOnly, GmSwitches, Now } from '../api/types';
  import { useViewer } from '../api/viewer.svelte';
  import CopyBadge from '../campaigns/CopyBadge.svelte';
  import mark from '../theme/mark.svg';
  import ThemeToggle from '../widgets/controls/ThemeToggle.svelte';
  import UndoRedoButton from '../widgets/log/UndoRedoButton.svelte';
  import DrawerButton from './DrawerButton.svelte';
  import SearchButton from './search/SearchButton.svelte';
  import SharedUndo from './SharedUndo.svelte';
  import { TABS, useWorkspace } from './workspace.svelte';

  const { now, behind }: { now: Now; behind: GmOnly } = $props();
  const viewer = useViewer();
  const workspace = useWorkspace();
  const hostKey = recallHostKey(viewer.key);
  const file = new Fetched(() => () => post(viewer.key, 'file', {}));
  const switches = $derived(behind.desk);

  const set = (change: Partial<GmSwitches>) => viewer.tap(() => viewer.command('desk', { ...switches, ...change }));
</script>

<header>
  {#if hostKey}
    <a class="mark" href="/#{hostKey}" title="All campaigns"><img src={mark} alt="All campaigns" /></a>
  {:else}
    <span class="mark"><img src={mark} alt="" /></span>
  {/if}
  <h1>{now.campaign}</h1>
  <CopyBadge copied={file.value?.copied} />
  <nav aria-label="Tabs">
    {#each TABS as tab (tab)}
      <button aria-current={workspace.tab === tab ? 'page' : undefined} onclick={() => (workspace.tab = tab)}>
        {tab}
      </button>
    {/each}
  </nav>
  <div class="row">
    <UndoRedoButton way="undo" step={now.undo} />
    <UndoRedoButton way="redo" step={behind.redo} />
    <hr />
    <button
      class="quiet"
      title="Stop the players from acting"
      aria-pressed={switches.frozen}
      aria-disabled={viewer.busy}
      onclick={() => set({ frozen: !switches.frozen })}
    >
      <Snowflake aria-hidden="true" />Freeze
    </button>
    <button
      class="quiet"
      title="Your own rolls wait for you to type them"
      aria-pressed={switches.real_dice}
      aria-disabled={viewer.busy}
      onclick={() => set({ real_dice: !switches.real_dice })}
    >
      <Dice aria-hidden="true" />Real dice
    </button>
    <hr />
    <SearchButton />
    <DrawerButton quiet drawer={{ kind: 'view as' }}><Eye aria-hidden="true" />View as</DrawerButton>
    <DrawerButton quiet drawer={{ kind: 'show' }}>
      <Present aria-hidden="true" />Show{#if behind.showing}<span class="badge loud">on</span>{/if}
    </DrawerButton>
    <DrawerButton quiet drawer={{ kind: 'tv' }}><Tv aria-hidden="true" />TV</DrawerButton>
    <DrawerButton drawer={{ kind: 'invite' }}><Code aria-hidden="true" />Invite</DrawerButton>
    <ThemeToggle />
  </div>
</header>
<SharedUndo undo={now.undo} redo={behind.redo} />

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.4rem;
    padding: 0 0.5rem;
    border-bottom: 1px solid var(--line);
  }

  .mark {
    display: grid;
    place-items: center;
    width: var(--tap);
    height: var(--tap);
  }

  img {
    width: 28px;
  }

  h1 {
    min-width: 12.5rem;
    max-width: 22vw;
    overflow: hidden;
    font-size: 1.2rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  nav {
    display: flex;
  }

  nav button {
    min-height: 3rem;
    padding: 0 0.9rem;
    border: 0;
    border-radius: 0;
    background: none;
    color: var(--ink-soft);
    font: 600 1.15rem var(--font-display);
    outline-offset: -3px;
  }

  nav [aria-current] {
    box-shadow: inset 0 -3px var(--accent);
    color: var(--ink);
  }

  .row {
    gap: 0.15rem;
    margin-left: auto;
    padding: 0.15rem 0;
  }

  hr {
    height: 1.3rem;
    margin: 0 0.3rem;
    border: 0;
    border-left: 1px solid var(--line);
  }

  /* On a small screen each word goes under its icon, so that the bar keeps to one line. */
  @media (max-width: 1500px) {
    h1 {
      flex: 1 1 0;
      min-width: 0;
      max-width: 13.5rem;
    }

    nav button {
      padding: 0 0.55rem;
    }

    .row {
      gap: 0;

      :global(button) {
        flex-direction: column;
        gap: 0.1rem;
        padding: 0.2rem 0.35rem;
        font-size: 0.76rem;
      }

      :global(svg) {
        font-size: 1.05rem;
      }
    }

    hr {
      display: none;
    }
  }

  @media (max-width: 900px) {
    header {
      gap: 0;
      padding: 0 0.2rem;
    }

    h1 {
      max-width: 0;
    }

    nav button {
      padding: 0 0.3rem;
      font-size: 1.05rem;
    }

    .row :global(button) {
      padding-inline: 0.15rem;
    }
  }
</style>
