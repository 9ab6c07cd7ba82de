<!--
  @component
  The groups on a map. They make room for each other and for a marker, and are named if there are several.
-->
<script lang="ts">
  import type { Marker } from '../../api/types';
  import type { Board, Token } from '../board';
  import BelievedToken from './BelievedToken.svelte';
  import GroupToken from './GroupToken.svelte';

  interface Props {
    board: Pick<Board, 'centre'>;
    scale: number;
    tokens: Token[];
    markers: Marker[];
  }

  let { board, scale, tokens, markers }: Props = $props();

  // Distances from a place's centre, in the map's units, with y down.
  const BELOW_CENTRE = 0.36;
  /** A marker keeps the middle, with its name below, so a token stands on top of it. */
  const OVER_A_MARKER = -0.3;
  /** From the leftmost token in a place to the rightmost. */
  const SPREAD_OF_TWO = 0.66;
  const SPREAD_OF_MORE = 1.12;

  /** How far right of centre a token stands, as one of `count` that are spaced evenly in a row. */
  function sideways(index: number, count: number): number {
    if (count === 1) return 0;
    const spread = count === 2 ? SPREAD_OF_TWO : SPREAD_OF_MORE;
    return (index / (count - 1) - 0.5) * spread;
  }

  const stands = $derived(
    tokens.flatMap((token) => {
      const centre = board.centre(token.label);
      if (!centre) return [];
      const together = tokens.filter((other) => other.label === token.label);
      const marked = markers.some((marker) => marker.label === token.label);
      const x = centre.x + sideways(together.indexOf(token), together.length);
      const at = { x, y: centre.y + (marked ? OVER_A_MARKER : BELOW_CENTRE) };
      const believed = token.believes && token.believes !== token.label ? board.centre(token.believes) : null;
      return [{ token, at, believed, named: tokens.length > 1 && (together.length === 1 || token.active) }];
    }),
  );
</script>

{#each stands as { token, at, believed, named } (token.id)}
  {#if believed}<BelievedToken {token} from={at} at={{ x: believed.x, y: believed.y + BELOW_CENTRE }} {scale} />{/if}
  <GroupToken {token} {at} {scale} {named} />
{/each}
