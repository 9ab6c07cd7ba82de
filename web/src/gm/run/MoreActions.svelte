<!-- @component The drawer of what the group seldom needs, with what changes the campaign's prep set apart. -->
<script lang="ts">
  import type { Offer } from '../../api/types';
  import Offers from '../../widgets/offers/Offers.svelte';

  const { offers }: { offers: Offer[] } = $props();
  const editing = $derived(offers.filter(({ importance }) => importance === 'editing'));
</script>

<Offers offers={offers.filter((offer) => !editing.includes(offer))} unfolded />
{#if editing.length}
  <h3 class="eyebrow ruled">Edit the group</h3>
  <Offers offers={editing} />
{/if}
