<!-- @component What lies over a hex map: territory, the group's reach, markers, roamers, and each group's token. -->
<script lang="ts">
  import GroupTokens from '../overlays/GroupTokens.svelte';
  import Markers from '../overlays/Markers.svelte';
  import type { OverlayProps } from '../props';
  import type { HexBoard } from './board';
  import ReachBands from './ReachBands.svelte';
  import Roamers from './Roamers.svelte';
  import Territories from './Territories.svelte';

  const {
    board,
    visible,
    markers,
    tokens,
    shaded,
    roamers = [],
    territories = [],
    children,
  }: OverlayProps<HexBoard> = $props();
</script>

{#if territories.length}<Territories {board} scale={visible.scale} {territories} {markers} />{/if}
{#if shaded}<ReachBands {board} scale={visible.scale} reach={shaded} />{/if}
{@render children()}
<Markers {board} {visible} {markers} />
<Roamers {board} {visible} {roamers} />
<GroupTokens {board} scale={visible.scale} {tokens} {markers} />
