<!-- @component What lies over a square map: the squares within one move, things, and a token for each figure. -->
<script lang="ts">
  import type { OverlayProps } from '../props';
  import type { SquareBoard } from './board';
  import Figures from './Figures.svelte';
  import ReachableSquares from './ReachableSquares.svelte';
  import Things from './Things.svelte';

  const { visible, markers, figures, reach, selected, route, followers, gm, children }: OverlayProps<SquareBoard> =
    $props();
</script>

<ReachableSquares {visible} {reach} />
{@render children()}
<Things {visible} {markers} {selected} {gm} />
<Figures scale={visible.scale} {figures} ways={[route, ...followers]} />
