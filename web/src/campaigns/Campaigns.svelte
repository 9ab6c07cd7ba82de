<!-- @component The first screen: open a campaign, start one, or try a demo. -->
<script lang="ts">
  import Arrow from '~icons/lucide/arrow-right';

  import { Fetched } from '../api/fetched.svelte';
  import { post } from '../api/routes';
  import { Task } from '../api/task.svelte';
  import type { AccessKeyReply } from '../api/types';
  import ThemeToggle from '../widgets/controls/ThemeToggle.svelte';
  import Warning from '../widgets/controls/Warning.svelte';
  import TitleBanner from '../widgets/page/TitleBanner.svelte';
  import AllBackups from './AllBackups.svelte';
  import BackupList from './BackupList.svelte';
  import CopyBadge from './CopyBadge.svelte';
  import { formatDate } from './dates';
  import { enterCampaign } from './enterCampaign';
  import NewCampaign from './NewCampaign.svelte';
  import OpenCopy from './OpenCopy.svelte';
  import { keepReport } from './recoveryReport';

  const { key }: { key: string } = $props();
  const task = new Task();
  let visits = $state(0);
  const listing = new Fetched(() => {
    void visits;
    return () => post(key, 'campaigns', {});
  });
  const backups = new Fetched(() => {
    void visits;
    return () => post(key, 'campaigns/backups', {});
  });

  let leaving = false;
  /** The campaign last asked for. If it would not open, the reason and its backups are shown under it. */
  let tried = $state<string | null>(null);
  const backupsOfTried = $derived(backups.value?.find(({ entry }) => tried && entry === tried)?.backups ?? []);

  const restore = (id: string, of: string | null = null) => enter(() => post(key, 'campaigns/restore', { id }), of);

  const tryDemo = (starter: string) => enter(() => post(key, 'campaigns/new', { starter, demo: true }));

  async function recover(id: string): Promise<AccessKeyReply> {
    const recovered = await post(key, 'campaigns/recover', { id });
    keepReport(recovered.key, recovered.report);
    return recovered;
  }

  function enter(ask: () => Promise<AccessKeyReply>, campaign: string | null = null): void {
    if (leaving || task.busy) return;
    tried = campaign;
    void task.run(async () => {
      const gm = await ask();
      leaving = true;
      enterCampaign(gm, key);
    });
  }

  function comeBack({ persisted }: PageTransitionEvent): void {
    if (!persisted) return;
    leaving = false;
    visits++;
  }
</script>

<svelte:window onpageshow={comeBack} />

<main class="stack">
  <div class="corner"><ThemeToggle /></div>
  <TitleBanner title="Wending" line="It keeps the map, the clock and the rations. You run the game." />
  {#if listing.problem || (task.problem && !tried)}<Warning urgent text={listing.problem || task.problem} />{/if}
  {#if listing.value}
    {const { campaigns, starters, folder } = $derived(listing.value)}
    <div class="columns">
      <div class="stack">
        {#if campaigns.length}
          <section class="stack" aria-labelledby="yours">
            <h2 id="yours">Your campaigns</h2>
            {#each campaigns as { id, name, changed, when, file, copied } (id)}
              <button class="entry" onclick={() => enter(() => post(key, 'campaigns/open', { id }), id)}>
                <span>
                  <span class="name">{name}</span>
                  <CopyBadge {copied} />
                  {#if when}<span class="soft small line">{when}</span>{/if}
                  <span class="soft small line">Saved {formatDate(changed)}{file && ` in ${file}`}</span>
                </span>
                <Arrow aria-hidden="true" />
              </button>
              {#if tried === id && task.problem}
                <section class="stack" aria-label="{name} would not open">
                  <Warning urgent text={task.problem} />
                  {#if task.recoverable}
                    <button class="primary" aria-disabled={task.busy} onclick={() => enter(() => recover(id), id)}>
                      Recover and play on
                    </button>
                  {/if}
                  <BackupList backups={backupsOfTried} busy={task.busy} onrestore={(backup) => restore(backup, id)} />
                </section>
              {/if}
            {/each}
          </section>
        {/if}
        <OpenCopy onpick={(file) => enter(() => post(key, 'campaigns/add', file))} />
        <section class="stack" aria-labelledby="demos">
          <h2 id="demos">Try a demo</h2>
          <p class="soft">Each is a map, a key and a group, ready to play. Pick your game, or a story below.</p>
          <div class="row" role="group" aria-label="A generated region under your game">
            {#each starters.filter((starter) => starter.demo && starter.kind === 'preset') as { id, title } (id)}
              <button class="game" onclick={() => tryDemo(id)}>{title}</button>
            {/each}
          </div>
          {#each starters.filter((starter) => starter.demo && starter.kind === 'book') as { id, demo, demo_with, title, plays } (id)}
            <button class={['entry', { first: !campaigns.length }]} onclick={() => tryDemo(id)}>
              <span>
                <span class="name">{demo}</span>
                <span class="soft small"><b>{[title, ...demo_with].join(', with ')}.</b> {plays}</span>
              </span>
              <Arrow aria-hidden="true" />
            </button>
          {/each}
        </section>
      </div>
      <div class="stack">
        <NewCampaign {starters} onstart={(wanted) => enter(() => post(key, 'campaigns/new', wanted))} />
        {#if backups.value?.length}<AllBackups campaigns={backups.value} busy={task.busy} onrestore={restore} />{/if}
      </div>
    </div>
    <footer class="soft small">
      <p>Campaigns are kept in {folder}</p>
      <p>
        Icons by Lorc, Delapouite and others at <a href="https://game-icons.net">game-icons.net</a>, under
        <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>, and by Lucide. Set in Alegreya and Source
        Sans.
      </p>
    </footer>
  {/if}
</main>

<style>
  main {
    gap: 1.5rem;
    max-width: 58rem;
    min-height: var(--screen-height);
    margin: 0 auto;
    padding: 2vh 1.25rem 1.25rem;
  }

  .corner {
    position: absolute;
    top: 0.5rem;
    right: 0.5rem;
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    align-items: start;
    gap: 2rem 3rem;
  }

  .columns > .stack {
    gap: 1.75rem;
  }

  .entry {
    justify-content: space-between;
    gap: 1rem;
    padding: 0.8rem 1rem;
    line-height: 1.3;
    text-align: left;
  }

  .game {
    flex: auto;
  }

  .first {
    border-color: var(--accent);
    box-shadow: var(--shadow);
  }

  .name {
    display: block;
    color: var(--accent);
    font: 600 1.3rem var(--font-display);
    overflow-wrap: anywhere;
  }

  .line {
    display: block;
    overflow-wrap: anywhere;
  }

  footer {
    margin-top: auto;
    text-align: center;
  }
</style>
