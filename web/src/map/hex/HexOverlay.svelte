<!-- @component What lies over a hex map: the bands of the group's reach, markers, and a token for each group. -->
<script lang="ts">
  import GroupTokens from '../overlays/GroupTokens.svelte';
  import Markers from '../overlays/Markers.svelte';
  import type { OverlayProps } from '../props';
  import type { HexBoard } from './board';
  import ReachBands from './ReachBands.svelte';

  const { board, visible, markers, tokens, shaded, children }: OverlayProps<HexBoard> = $props();
</script>

{#if shaded}<ReachBands {board} scale={visible.scale} reach={shaded} />{/if}
{@render children()}
<Markers {board} {visible} {markers} />
<GroupTokens {board} scale={visible.scale} {tokens} {markers} />
