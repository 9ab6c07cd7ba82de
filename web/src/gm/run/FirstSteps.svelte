<!-- @component The ways to begin, shown in the map's place until the campaign has one. -->
<script lang="ts">
  import { fetchLive } from '../../api/fetched.svelte';
  import { useViewer } from '../../api/viewer.svelte';
  import Offers from '../../widgets/offers/Offers.svelte';
  import NewMap from '../editor/NewMap.svelte';
  import MakeRegionButton from '../prep/generating/MakeRegionButton.svelte';
  import ImportFileButton from '../prep/importing/ImportFileButton.svelte';

  const prep = fetchLive(useViewer(), 'look', () => ({ slot: 'prep' as const }));
  const typing = $derived(
    prep.value?.cards.flatMap(({ offers }) => offers).find(({ action }) => action === 'zone-map'),
  );
</script>

<section class="stack scroll" aria-labelledby="first-steps">
  <h2 id="first-steps">Begin with a map</h2>
  <div class="ways">
    <div class="stack made">
      <h3>I need one tonight</h3>
      <p class="soft">Land, towns, people, dungeons and rumours, ready to play. You see it before you take it.</p>
      <MakeRegionButton />
    </div>
    <div class="stack">
      <h3>I have a map</h3>
      <ImportFileButton />
    </div>
    <div class="stack">
      <h3>I’ll draw one</h3>
      <NewMap />
      {#if typing}
        <p class="soft small">Or name some rooms and say how they join, and they are drawn for you.</p>
        <Offers offers={[typing]} />
      {/if}
    </div>
  </div>
</section>

<style>
  section {
    align-items: center;
    height: 100%;
    padding: 1.5rem;
    text-align: center;
  }

  /* Unlike `justify-content`, these leave the top in reach when it overflows. */
  section::before,
  section::after {
    content: '';
    margin: auto;
  }

  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr));
    gap: 1.25rem 2rem;
    width: min(100%, 42rem);
    text-align: left;
  }

  .ways > div {
    gap: 0.5rem;
  }

  .made {
    grid-column: 1 / -1;
  }

  h3 {
    border-bottom: 1px solid var(--line);
    font-size: 1.3rem;
  }

  h2 {
    font-size: 2rem;
  }
</style>
