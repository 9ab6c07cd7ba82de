<!-- @component The GM's page. -->
<script lang="ts">
  import { type Component, untrack } from 'svelte';

  import { provideViewer, Viewer } from '../api/viewer.svelte';
  import ConnectionLost from '../widgets/page/ConnectionLost.svelte';
  import MessagePage from '../widgets/page/MessagePage.svelte';
  import Toast from '../widgets/page/Toast.svelte';
  import DarknessBanner from '../widgets/status/DarknessBanner.svelte';
  import Club from './club/Club.svelte';
  import FileNotice from './file/FileNotice.svelte';
  import Unreadable from './file/Unreadable.svelte';
  import { provideFollowing } from './following.svelte';
  import KeepUnfinished from './KeepUnfinished.svelte';
  import { keepToOwnGroup } from './ownGroup.svelte';
  import Progress from './prep/generating/Progress.svelte';
  import Prep from './prep/Prep.svelte';
  import Rules from './rules/Rules.svelte';
  import Run from './run/Run.svelte';
  import TopBar from './TopBar.svelte';
  import ViewAs from './ViewAs.svelte';
  import WaitingBar from './waiting/WaitingBar.svelte';
  import { provideWorkspace, type Tab, Workspace } from './workspace.svelte';
  import World from './world/World.svelte';

  /** The page of each tab but Run, which is only hidden when another is shown. */
  const PAGES: Record<Exclude<Tab, 'Run'>, Component> = { Prep, World, Club, Rules };

  const { key }: { key: string } = $props();
  const viewer = provideViewer(untrack(() => new Viewer(key, 'gm')));
  const workspace = provideWorkspace(new Workspace());
  keepToOwnGroup(viewer);
  provideFollowing(viewer, workspace);
  $effect(() => viewer.connect());

  const now = $derived(viewer.view.now);
  const groupsMap = $derived(now?.group?.map);

  $effect(() => {
    if (groupsMap) untrack(() => viewer.followGroup());
  });

  function press(event: KeyboardEvent): void {
    if (event.key === 'Escape') escape();
    if (event.key?.toLowerCase() === 'k' && (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey) {
      event.preventDefault();
      workspace.viewingAs = null;
      workspace.open({ kind: 'search' });
    }
  }

  function escape(): void {
    if (workspace.viewingAs) workspace.viewingAs = null;
    else if (workspace.drawer) workspace.drawer = null;
    else viewer.selected = null;
  }

  function drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    workspace.startImport(file);
  }
</script>

<svelte:head><title>{now ? `${now.campaign} · ` : ''}Wending</title></svelte:head>
<svelte:window onkeydown={press} ondragover={(event) => event.preventDefault()} ondrop={drop} />

{#if viewer.connection === 'revoked'}
  <MessagePage title="This link does not open a campaign">
    <p>Start Wending, and use the link that it prints or the page that it opens.</p>
  </MessagePage>
{:else if viewer.connection === 'unreadable'}
  <Unreadable />
{:else if now?.behind}
  <div class="page">
    <FileNotice trouble={now.behind.trouble} />
    {#if workspace.viewingAs}
      {#key workspace.viewingAs}<ViewAs {key} viewingAs={workspace.viewingAs} />{/key}
    {:else}
      <ConnectionLost connection={viewer.connection} />
      <TopBar {now} behind={now.behind} />
      <DarknessBanner />
      <main>
        <div hidden={workspace.tab !== 'Run'}><Run {now} behind={now.behind} /></div>
        {#each Object.entries(PAGES) as [tab, Page] (tab)}
          <KeepUnfinished shown={workspace.tab === tab}><Page /></KeepUnfinished>
        {/each}
      </main>
      {#if workspace.tab !== 'Run'}<WaitingBar {now} />{/if}
      <Progress active={viewer.busy} />
      <Toast logShown={workspace.tab === 'Run'} />
    {/if}
  </div>
{:else if viewer.connection === 'lost'}
  <MessagePage title="Wending cannot be reached"><p role="alert">Is it still running? Trying again…</p></MessagePage>
{/if}

<style>
  .page {
    display: flex;
    flex-direction: column;
    height: var(--screen-height);
    background: var(--sheet);
  }

  main {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }
</style>
