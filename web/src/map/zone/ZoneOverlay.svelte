<!-- @component What lies over a zone map: its names, markers and tokens, and the outline of a zone being dragged. -->
<script lang="ts">
  import type { OverlayProps } from '../props';
  import type { ZoneBoard } from './board.svelte';
  import ZoneDragger from './ZoneDragger.svelte';
  import Zones from './Zones.svelte';

  const {
    board,
    visible,
    viewport,
    markers,
    tokens,
    reach,
    route,
    selected,
    cursor,
    gm,
    onmove,
    children,
  }: OverlayProps<ZoneBoard> = $props();
</script>

{@render children()}
<Zones {board} {visible} {markers} {tokens} {reach} {route} {gm} />
{#if viewport && onmove}
  <ZoneDragger {board} {viewport} scale={visible.scale} current={cursor ?? selected} {onmove} />
{/if}
