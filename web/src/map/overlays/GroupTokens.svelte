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

  const stands = $derived(
    tokens.flatMap((token) => {
      const centre = board.centre(token.label);
      if (!centre) return [];
      const together = tokens.filter((other) => other.label === token.label);
      const marked = markers.some((marker) => marker.label === token.label);
      const last = together.length - 1;
      const aside = last && together.indexOf(token) / last - 0.5;
      // Markers keep the middle, with their names below, so a token stands on top of them.
      const at = { x: centre.x + aside * (last > 1 ? 1.12 : 0.66), y: centre.y + (marked ? -0.3 : 0.36) };
      const believed = token.believes && token.believes !== token.label ? board.centre(token.believes) : null;
      return [{ token, at, believed, named: tokens.length > 1 && (together.length === 1 || token.active) }];
    }),
  );
</script>

{#each stands as { token, at, believed, named } (token.id)}
  {#if believed}<BelievedToken {token} from={at} at={{ x: believed.x, y: believed.y + 0.36 }} {scale} />{/if}
  <GroupToken {token} {at} {scale} {named} />
{/each}
