<!-- @component One drawer. Key it by `opened`, which is read once. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import type { Behind, Now } from '../../api/types';
  import { identified } from '../../widgets/filling';
  import Heading from '../../widgets/Heading.svelte';
  import Looked from '../../widgets/Looked.svelte';
  import OfferForm from '../../widgets/OfferForm.svelte';
  import { reveal } from '../../widgets/reveal';
  import Evening from '../evening/Evening.svelte';
  import Invite from '../invite/Invite.svelte';
  import Search from '../search/Search.svelte';
  import { useWorkspace, type Drawer } from '../workspace.svelte';
  import Brush from './Brush.svelte';
  import Guises from './Guises.svelte';
  import Showing from './Showing.svelte';
  import TvControls from './TvControls.svelte';

  const { opened, now, behind }: { opened: Drawer; now: Now; behind: Behind } = $props();
  const drawer = untrack(() => opened);
  const workspace = useWorkspace();

  const TITLES = {
    brush: 'Brush',
    camp: 'Camp',
    evening: 'End the evening',
    invite: 'Invite',
    packs: 'Packs',
    search: 'Search',
    show: 'Show',
    tv: 'The TV',
    'view as': 'View as',
  };

  const offer = $derived.by(() => {
    if (drawer.kind === 'tool') return identified(behind.tools).find(({ id }) => id === drawer.id)?.offer;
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

  $effect(() => {
    if (title === undefined) close();
  });
</script>

<section class="stack" aria-label={title} {@attach reveal}>
  <Heading title={title ?? ''} onclose={close} />
  {#if offer}
    <OfferForm {offer} onclose={close} />
  {:else if drawer.kind === 'character'}
    <Looked slot="character" target={drawer.id} />
  {:else if drawer.kind === 'camp' || drawer.kind === 'packs'}
    <Looked slot={drawer.kind} />
  {:else if drawer.kind === 'brush'}
    <Brush {behind} />
  {:else if drawer.kind === 'evening'}
    <Evening />
  {:else if drawer.kind === 'search'}
    <Search />
  {:else if drawer.kind === 'invite'}
    <Invite />
  {:else if drawer.kind === 'show'}
    <Showing {now} {behind} />
  {:else if drawer.kind === 'tv'}
    <TvControls {behind} />
  {:else if drawer.kind === 'view as'}
    <Guises groups={behind.groups} />
  {/if}
</section>

<style>
  section {
    scroll-margin: 1rem;
  }
</style>
