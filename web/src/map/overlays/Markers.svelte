<!--
@component The markers in view, with their names. One that is not yet found has a dashed frame: round if it is obvious,
a diamond with a lens if hidden, a square with a lock if secret.
-->
<script lang="ts">
  import Lens from '~icons/game-icons/magnifying-glass';
  import Lock from '~icons/game-icons/padlock';

  import type { Marker } from '../../api/types';
  import type { Board } from '../board';
  import type { VisibleArea } from '../viewport/viewport';
  import { layOutMarkers, markersByPlace, NAME_WIDTH } from './markerLayout';
  import { PLACE_SYMBOLS } from './symbols';

  interface Props {
    board: Pick<Board, 'centre'>;
    visible: VisibleArea;
    markers: Marker[];
    named?: boolean;
  }

  const BADGES = { obvious: null, hidden: Lens, secret: Lock };

  let { board, visible, markers, named = true }: Props = $props();

  const places = $derived(markersByPlace(board, markers));
</script>

{#each layOutMarkers(places, visible) as cluster (cluster.label)}
  <div class="place" style:left="{cluster.at.x}px" style:top="{cluster.at.y}px" style:--symbol="{cluster.symbolSize}px">
    <div class="symbols">
      {#each cluster.markers as marker (marker.id)}
        {const Picture = $derived(PLACE_SYMBOLS[marker.icon])}
        {const Badge = $derived(marker.found ? null : BADGES[marker.visibility])}
        <div class="symbol" data-unfound={marker.found ? null : marker.visibility}>
          <Picture />
          {#if Badge}<div class="badge"><Badge /></div>{/if}
        </div>
      {/each}
      {#if cluster.more && cluster.names.length}<div class="more">+{cluster.more}</div>{/if}
    </div>
    <div class="names" style:font-size="{cluster.fontSize}px" style:width="{NAME_WIDTH}em">
      {#if named}{#each cluster.names as marker (marker.id)}
          <div class={['name', { unfound: !marker.found }]}>{marker.name}</div>
        {/each}{/if}
    </div>
  </div>
{/each}

<style>
  .place {
    --halo:
      1.5px 0 1px var(--paper), -1.5px 0 1px var(--paper), 0 1.5px 1px var(--paper), 0 -1.5px 1px var(--paper),
      1px 1px 1px var(--paper), -1px 1px 1px var(--paper), 1px -1px 1px var(--paper), -1px -1px 1px var(--paper),
      0 0 4px var(--paper), 0 0 6px var(--paper);
    position: absolute;
    z-index: 201;
    color: var(--ink);
    font-size: var(--symbol);
  }

  .symbols {
    position: absolute;
    display: flex;
    transform: translate(-50%, -50%);
  }

  .symbol {
    position: relative;
    display: grid;
    place-items: center;
    width: 1em;
    height: 1em;
  }

  .symbol > :global(svg) {
    position: relative;
    overflow: visible;
    stroke: var(--paper);
    stroke-width: 70;
    stroke-linejoin: round;
    paint-order: stroke;
  }

  [data-unfound] {
    --plate: var(--sheet);
  }

  [data-unfound='hidden'],
  [data-unfound='secret'] {
    --plate: var(--secret-pale);
    color: var(--secret);
  }

  [data-unfound] > :global(svg) {
    font-size: 0.68em;
    stroke: none;
  }

  [data-unfound]::before {
    content: '';
    position: absolute;
    inset: 0;
    border: max(1px, 0.035em) dashed currentColor;
    border-radius: 50%;
    background: var(--plate);
    box-shadow: 0 0 0 1.5px var(--plate);
  }

  [data-unfound='hidden']::before {
    inset: 7%;
    border-radius: 6%;
    transform: rotate(45deg);
  }

  [data-unfound='secret']::before {
    inset: 4%;
    border-radius: 6%;
  }

  .badge {
    position: absolute;
    top: -0.4em;
    right: -0.4em;
    display: flex;
    padding: 0.2em;
    border-radius: 50%;
    background: var(--secret);
    color: var(--paper);
    font-size: 0.33em;
  }

  .more {
    position: absolute;
    top: 20%;
    left: 100%;
    font: 600 max(12px, 0.45em) / 1 var(--font-text);
    text-shadow: var(--halo);
  }

  .names {
    position: absolute;
    top: calc(var(--symbol) * 0.52);
    transform: translateX(-50%);
  }

  .name {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    margin: -2px 0 -4px;
    padding: 2px 4px;
    overflow: hidden;
    font: 600 1em / 1.1 var(--font-display);
    letter-spacing: 0.015em;
    text-align: center;
    text-shadow: var(--halo);
    overflow-wrap: anywhere;
  }

  .unfound {
    font-size: 1.08em;
    font-style: italic;
    font-weight: 400;
  }
</style>
