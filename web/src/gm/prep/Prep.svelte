<!-- @component Preparing: importing a map, and whatever the rulebooks keep, a section at a time. -->
<script lang="ts">
  import type { Component } from 'svelte';

  import { following } from '../../api/fetched.svelte';
  import { useViewer } from '../../api/viewer.svelte';
  import CardView from '../../widgets/CardView.svelte';
  import Offers from '../../widgets/Offers.svelte';
  import Readouts from '../../widgets/Readouts.svelte';
  import { sectionsOf } from '../../widgets/sections';
  import Warning from '../../widgets/Warning.svelte';
  import Kept from '../Kept.svelte';
  import Leaves from '../Leaves.svelte';
  import { useWorkspace } from '../workspace.svelte';
  import Backups from './backups/Backups.svelte';
  import Checks from './checks/Checks.svelte';
  import Keys from './keys/Keys.svelte';
  import MapsOut from './pictures/MapsOut.svelte';
  import Tables from './tables/Tables.svelte';
  import Characters from './Characters.svelte';
  import Import from './Import.svelte';
  import MapFile from './MapFile.svelte';
  import Maps from './Maps.svelte';

  const workspace = useWorkspace();
  const panel = following(useViewer(), 'look', () => ({ slot: 'prep' as const, target: workspace.soughtTable }));
  const sections = $derived(new Map(sectionsOf(panel.value?.cards ?? [])));

  /** Each stands above the rulebooks' cards of the section with its name. */
  const FIRST = { Key: Keys, Tables, Maps, Characters };
  const LAST = { Checks, 'Print and share': MapsOut, Backups };
  const PAGES: Record<string, Component> = { ...FIRST, ...LAST };
  const names = $derived([...new Set([...Object.keys(FIRST), ...sections.keys(), ...Object.keys(LAST)])]);
  const shown = $derived(names.find((name) => name === workspace.section) ?? names[0] ?? '');
  const titleOf = (section: string) => section || 'General';
</script>

{#if workspace.importing}
  {#key workspace.importing}<Import file={workspace.importing} />{/key}
{/if}
<Kept shown={!workspace.importing}>
  <Leaves
    label="Sections"
    leaves={names.map((section) => ({ value: section, label: titleOf(section) }))}
    current={shown}
    onturn={(section) => (workspace.section = section)}
  >
    {#snippet margin()}<MapFile />{/snippet}
    {#snippet leaf(section)}
      {const Page = $derived(PAGES[section])}
      {#if panel.problem}<Warning text={panel.problem} />{/if}
      {#if panel.value}
        <h2>{titleOf(section)}</h2>
        {#if Page}<Page />{/if}
        <Readouts readouts={panel.value.readouts} />
        {#if panel.value.offers.length}<div class="stack offers"><Offers offers={panel.value.offers} /></div>{/if}
        <div class="cards">
          {#each sections.get(section) ?? [] as card (card.id)}<CardView {card} />{/each}
        </div>
      {/if}
    {/snippet}
  </Leaves>
</Kept>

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
