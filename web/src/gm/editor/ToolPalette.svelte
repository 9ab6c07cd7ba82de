<!-- @component The tools for the map on show. While it is open, the one in hand is the map's pen. -->
<script lang="ts">
  import Hand from '~icons/lucide/hand';

  import { fetchLive } from '../../api/fetched.svelte';
  import type { PaletteFor } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import { kindOf } from '../../map/kinds';
  import Icon from '../../widgets/controls/Icon.svelte';
  import Warning from '../../widgets/controls/Warning.svelte';
  import Offers from '../../widgets/offers/Offers.svelte';
  import CardView from '../../widgets/panels/CardView.svelte';
  import { useWorkspace } from '../workspace.svelte';
  import ActiveTool from './ActiveTool.svelte';
  import UndoKeys from './UndoKeys.svelte';

  const { purpose }: Pick<PaletteFor, 'purpose'> = $props();
  const viewer = useViewer();
  const workspace = useWorkspace();
  const fetched = fetchLive(viewer, 'palette', () => viewer.view.map && { purpose });
  /** Another map's tools must not be used on this one while its own are fetched. */
  const palette = $derived(fetched.value?.map === viewer.view.map?.id ? fetched.value : null);

  const paletteKey = $derived(`${purpose} ${viewer.view.map?.kind}`);
  const title = $derived(workspace.lastTools[paletteKey] ?? palette?.tools[0]?.offer.title);
  const tool = $derived(palette?.tools.find(({ offer }) => offer.title === title));
  const movable = $derived(viewer.view.map !== null && kindOf(viewer.view.map).hasMovablePlaces);
  const take = (title: string) => (workspace.lastTools[paletteKey] = title);
</script>

<UndoKeys />
{#if fetched.problem}<Warning text={fetched.problem} />{/if}
{#if palette}
  <div class="tools" role="group" aria-label="Drawing tools">
    {#each palette.tools as { offer } (offer.title)}
      <button aria-pressed={offer.title === title} onclick={() => take(offer.title)}>
        <Icon name={offer.icon} />{offer.title}
      </button>
    {/each}
    <button aria-pressed={!tool} onclick={() => take('')}><Hand aria-hidden="true" />Hand</button>
  </div>
  {#if tool}
    {#key `${palette.map} ${title}`}<ActiveTool {tool} />{/key}
  {:else}
    <p class="aside">
      Drag to move the map{movable ? ', or a zone' : ''}. With a tool in hand, move the map with two fingers or the
      right button.
    </p>
  {/if}
  <Offers offers={palette.offers} />
  {#each palette.cards as card (card.id)}<CardView {card} />{/each}
{/if}

<style>
  .tools {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.5rem, 1fr));
    gap: 0.25rem;
  }

  button {
    flex-direction: column;
    gap: 0.1rem;
    padding: 0.3rem 0.1rem;
    font-size: 0.85rem;
  }

  button :global(svg) {
    font-size: 1.2rem;
  }
</style>
