<!-- @component The open drawer, beside the map. Key it by `opened`, which is read once. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import type { GmOnly, Now, Offer } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import { focusOnOpen } from '../../widgets/controls/focusOnOpen';
  import TitleBar from '../../widgets/controls/TitleBar.svelte';
  import { likenessOf } from '../../widgets/fields/edits';
  import OfferForm from '../../widgets/offers/OfferForm.svelte';
  import LivePanel from '../../widgets/panels/LivePanel.svelte';
  import Amend from '../amend/Amend.svelte';
  import Editor from '../editor/Editor.svelte';
  import ToolPalette from '../editor/ToolPalette.svelte';
  import Evening from '../evening/Evening.svelte';
  import Invite from '../invite/Invite.svelte';
  import Search from '../search/Search.svelte';
  import { type Drawer, useWorkspace } from '../workspace.svelte';
  import { arrange, offersOnRun } from './arrangement';
  import HandoutForm from './HandoutForm.svelte';
  import MoreActions from './MoreActions.svelte';
  import TvControls from './TvControls.svelte';
  import ViewAsPicker from './ViewAsPicker.svelte';

  const { opened, now, behind }: { opened: Drawer; now: Now; behind: GmOnly } = $props();
  const drawer = untrack(() => opened);
  const viewer = useViewer();
  const workspace = useWorkspace();

  const TITLES = {
    amend: 'Amend',
    camp: 'Camp',
    editor: 'Edit map',
    evening: 'End the evening',
    fog: 'Fog',
    invite: 'Invite',
    more: 'More actions',
    packs: 'Packs',
    search: 'Search',
    show: 'Show',
    tv: 'The TV',
    'view as': 'View as',
  };

  /** A tool that is used `at` a place is used at the one that is picked, if any is. */
  const aimed = (offer?: Offer) =>
    offer && viewer.selected && 'at' in offer.args
      ? { ...offer, args: { ...offer.args, at: viewer.selected, map: viewer.view.map?.id } }
      : offer;
  const offer = $derived.by(() => {
    if (drawer.kind === 'tool') return aimed(offersOnRun(now, behind).find((each) => likenessOf(each) === drawer.id));
    return drawer.kind === 'request' ? drawer.offer : undefined;
  });
  /** Undefined once what the drawer was about has gone. */
  const title = $derived.by(() => {
    if (drawer.kind === 'character') return now.group?.members.find(({ id }) => id === drawer.id)?.name;
    if (drawer.kind === 'request') return 'Change the request';
    return drawer.kind === 'tool' ? offer?.title : TITLES[drawer.kind];
  });

  function close(): void {
    if (workspace.drawer === drawer) workspace.drawer = null;
  }

  /** Camp closes once its night has begun to pass, or a second tap would spend another. */
  const openedAt = untrack(() => now.group?.clock);
  const isSpent = $derived(drawer.kind === 'camp' && now.group?.clock !== openedAt);

  $effect(() => {
    if (title === undefined || isSpent) close();
  });
</script>

<section class="stack" aria-label={title} {@attach focusOnOpen}>
  <TitleBar title={title ?? ''} onclose={close} />
  {#if offer}
    {#if drawer.kind === 'tool' && 'at' in offer.args}
      <p class="aside">
        {viewer.selected ? `At ${viewer.selected}.` : 'Where the group is. For elsewhere, pick that place first.'}
      </p>
    {/if}
    <OfferForm {offer} onclose={close} />
  {:else if drawer.kind === 'amend'}
    <Amend entry={drawer.entry} onclose={close} />
  {:else if drawer.kind === 'character'}
    <LivePanel slot="character" target={drawer.id} />
  {:else if drawer.kind === 'camp' || drawer.kind === 'packs'}
    <LivePanel slot={drawer.kind} />
  {:else if drawer.kind === 'more'}
    <MoreActions offers={arrange(now, behind).more} />
  {:else if drawer.kind === 'editor'}
    <Editor />
  {:else if drawer.kind === 'fog'}
    <ToolPalette purpose="fog" />
  {:else if drawer.kind === 'evening'}
    <Evening />
  {:else if drawer.kind === 'search'}
    <Search />
  {:else if drawer.kind === 'invite'}
    <Invite />
  {:else if drawer.kind === 'show'}
    <HandoutForm {now} {behind} />
  {:else if drawer.kind === 'tv'}
    <TvControls {behind} />
  {:else if drawer.kind === 'view as'}
    <ViewAsPicker groups={behind.groups} />
  {:else}
    <!-- These two are empty once their offer has gone. The type check refuses any other drawer that has no branch. -->
    {void (drawer.kind satisfies 'tool' | 'request')}
  {/if}
</section>

<style>
  section {
    scroll-margin: 1rem;
  }
</style>
