<!-- @component The ways to begin, shown in the map's place until the campaign has one. -->
<script lang="ts">
  import { fetchLive } from '../../api/fetched.svelte';
  import { useViewer } from '../../api/viewer.svelte';
  import Offers from '../../widgets/offers/Offers.svelte';
  import NewMap from '../editor/NewMap.svelte';
  import ImportFileButton from '../prep/importing/ImportFileButton.svelte';

  const prep = fetchLive(useViewer(), 'look', () => ({ slot: 'prep' as const }));
  const typing = $derived(
    prep.value?.cards.flatMap(({ offers }) => offers).find(({ action }) => action === 'zone-map'),
  );
</script>

<section class="stack scroll" aria-labelledby="first-steps">
  <h2 id="first-steps">Begin with a map</h2>
  <p class="aside">You will see it first, say what its words mean, and pick where the group starts.</p>
  <ImportFileButton />
  <p class="aside">Or draw your own.</p>
  <div class="typing"><NewMap /></div>
  {#if typing}
    <p class="aside">Or name some rooms and say how they join, and they are drawn for you.</p>
    <div class="stack typing"><Offers offers={[typing]} /></div>
  {/if}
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

  .typing {
    width: min(100%, 22rem);
    text-align: left;
  }

  h2 {
    font-size: 2rem;
  }
</style>
