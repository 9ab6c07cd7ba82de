<!-- @component Preparing: importing a map, and whatever the rulebooks keep, a section at a time. -->
<script lang="ts">
  import { following } from '../../api/fetched.svelte';
  import { useViewer } from '../../api/viewer.svelte';
  import CardView from '../../widgets/CardView.svelte';
  import Offers from '../../widgets/Offers.svelte';
  import Readouts from '../../widgets/Readouts.svelte';
  import { sectionsOf } from '../../widgets/sections';
  import Warning from '../../widgets/Warning.svelte';
  import Leaves from '../Leaves.svelte';
  import { useWorkspace } from '../workspace.svelte';
  import Import from './Import.svelte';
  import MapFile from './MapFile.svelte';

  const workspace = useWorkspace();
  const panel = following(useViewer(), 'look', () => ({ slot: 'prep' as const }));
  const sections = $derived(sectionsOf(panel.value?.cards ?? []));

  let wanted = $state<string>();
  const shown = $derived(sections.find(([section]) => section === wanted) ?? sections[0]);
  const titleOf = (section: string) => section || 'General';
</script>

{#if workspace.importing}
  {#key workspace.importing}<Import file={workspace.importing} />{/key}
{:else}
  <Leaves
    label="Sections"
    leaves={sections.map(([section]) => ({ value: section, label: titleOf(section) }))}
    current={shown?.[0]}
    onturn={(section) => (wanted = section)}
  >
    {#snippet margin()}<MapFile />{/snippet}
    {#if panel.problem}<Warning text={panel.problem} />{/if}
    {#if panel.value}
      <h2>{titleOf(shown?.[0] ?? panel.value.title)}</h2>
      <Readouts readouts={panel.value.readouts} />
      {#if panel.value.offers.length}<div class="stack offers"><Offers offers={panel.value.offers} /></div>{/if}
      <div class="cards">
        {#each shown?.[1] ?? [] as card (card.id)}<CardView {card} />{/each}
      </div>
    {/if}
  </Leaves>
{/if}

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
