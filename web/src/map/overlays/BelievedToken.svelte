<!-- @component A pale token, for the GM, `at` the place where a lost group believes it is, tied to its true one. -->
<script lang="ts">
  import type { Token } from '../board';
  import type { Point } from '../plane';
  import GroupToken from './GroupToken.svelte';

  const { token, from, at, scale }: { token: Token; from: Point; at: Point; scale: number } = $props();

  const tie = $derived(`M${from.x * scale} ${from.y * scale}L${at.x * scale} ${at.y * scale}`);
</script>

<svg aria-hidden="true">
  <path class="halo" d={tie} />
  <path class="tie" d={tie} />
</svg>
<GroupToken token={{ ...token, label: token.believes ?? '', active: false }} {at} {scale} named={false} ghostly />

<style>
  svg {
    position: absolute;
    z-index: 202;
    width: 1px;
    height: 1px;
    overflow: visible;
    stroke-linecap: round;
  }

  .halo {
    stroke: rgb(255 246 220 / 70%);
    stroke-width: 7;
  }

  .tie {
    stroke: #a3301c;
    stroke-dasharray: 5 6;
    stroke-width: 2.5;
  }
</style>
