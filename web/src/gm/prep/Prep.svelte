<!-- @component The Prep tab: importing, keys, tables, maps and whatever the rulebooks keep, a section at a time. -->
<script lang="ts">
  import type { Component } from 'svelte';

  import { fetchLive } from '../../api/fetched.svelte';
  import { useViewer } from '../../api/viewer.svelte';
  import Warning from '../../widgets/controls/Warning.svelte';
  import Offers from '../../widgets/offers/Offers.svelte';
  import CardView from '../../widgets/panels/CardView.svelte';
  import Readouts from '../../widgets/panels/Readouts.svelte';
  import { sectionsOf } from '../../widgets/panels/sections';
  import KeepUnfinished from '../KeepUnfinished.svelte';
  import SectionedPage from '../SectionedPage.svelte';
  import { useWorkspace } from '../workspace.svelte';
  import Backups from './Backups.svelte';
  import Characters from './Characters.svelte';
  import Checks from './Checks.svelte';
  import Creatures from './Creatures.svelte';
  import RegionMaker from './generating/RegionMaker.svelte';
  import Words from './generating/Words.svelte';
  import Import from './importing/Import.svelte';
  import ImportFileButton from './importing/ImportFileButton.svelte';
  import Keys from './keys/Keys.svelte';
  import Maps from './Maps.svelte';
  import Gazetteer from './printing/Gazetteer.svelte';
  import MapPrints from './printing/MapPrints.svelte';
  import Tables from './tables/Tables.svelte';

  const workspace = useWorkspace();
  const panel = fetchLive(useViewer(), 'look', () => ({ slot: 'prep' as const, target: workspace.tableSearch }));
  const cardsBySection = $derived(new Map(sectionsOf(panel.value?.cards ?? [])));

  /** Each stands above the rulebooks' cards of the section with its name. */
  const FIRST = { Key: Keys, Tables, Creatures, Maps, Characters };
  const LAST = { Words, Checks, 'Print and share': MapPrints, Gazetteer, Backups };
  const PAGES: Record<string, Component> = { ...FIRST, ...LAST };
  const names = $derived([...new Set([...Object.keys(FIRST), ...cardsBySection.keys(), ...Object.keys(LAST)])]);
  const shown = $derived(names.find((name) => name === workspace.section) ?? names[0] ?? '');
  const titleOf = (section: string) => section || 'General';
</script>

{#if workspace.importing}
  {#key workspace.importing}<Import file={workspace.importing} />{/key}
{:else if workspace.makingRegion}
  <RegionMaker />
{/if}
<KeepUnfinished shown={!workspace.importing && !workspace.makingRegion}>
  <SectionedPage
    label="Sections"
    sections={names.map((section) => ({ value: section, label: titleOf(section) }))}
    current={shown}
    onselect={(section) => (workspace.section = section)}
  >
    {#snippet sidebar()}<ImportFileButton />{/snippet}
    {#snippet page(section)}
      {const Page = $derived(PAGES[section])}
      {#if panel.problem}<Warning text={panel.problem} />{/if}
      {#if panel.value}
        <h2>{titleOf(section)}</h2>
        {#if Page}<Page />{/if}
        <Readouts readouts={panel.value.readouts} />
        {#if panel.value.offers.length}<div class="stack offers"><Offers offers={panel.value.offers} /></div>{/if}
        <div class="cards">
          {#each cardsBySection.get(section) ?? [] as card (card.id)}<CardView {card} />{/each}
        </div>
      {/if}
    {/snippet}
  </SectionedPage>
</KeepUnfinished>

<style>
  .offers {
    --grow: 0;
    max-width: 38rem;
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 26rem), 1fr));
    gap: 1.25rem 2rem;
  }
</style>
