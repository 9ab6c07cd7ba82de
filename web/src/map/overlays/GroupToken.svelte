<!-- @component One group's token: a shield whose point stands on `at`, and glides there. -->
<script lang="ts">
  import { cubicInOut } from 'svelte/easing';
  import { prefersReducedMotion, Tween } from 'svelte/motion';
  import Compass from '~icons/game-icons/compass';
  import Doubt from '~icons/lucide/circle-help';

  import type { Token } from '../board';
  import type { Point } from '../plane';

  interface Props {
    token: Token;
    at: Point;
    scale: number;
    named: boolean;
    /** Whether this is only where a lost group believes that it is. */
    ghostly?: boolean;
  }

  const SHIELD = 'M20 2C25 5 31 6 37 5.5C38 24 34 38 20 48C6 38 2 24 3 5.5C9 6 15 5 20 2Z';

  let { token, at, scale, named, ghostly = false }: Props = $props();

  const glide = Tween.of(() => at, { duration: () => (prefersReducedMotion.current ? 0 : 650), easing: cubicInOut });
  const size = $derived(Math.min(84, Math.max(26, scale * 0.7)) * (token.active || ghostly ? 1 : 0.8));
</script>

<div
  class={['token', { active: token.active, ghostly }]}
  data-label={token.label}
  style:transform="translate({glide.current.x * scale}px, {glide.current.y * scale}px)"
  style:--size="{size}px"
>
  <svg class="shield" viewBox="0 0 40 50">
    <ellipse cx="20" cy="48" rx="11" ry="3" />
    <path class="halo" d={SHIELD} />
    <path class="field" d={SHIELD} />
    <path class="trim" d={SHIELD} transform="translate(3 3.3) scale(.85)" />
  </svg>
  <div class="charge">
    {#if ghostly}<Doubt />{:else}<Compass />{/if}
  </div>
  {#if named}<span>{token.name}</span>{/if}
</div>

<style>
  .token {
    --field: #e9dfc6;
    --charge: #3b3024;
    position: absolute;
    z-index: 203;
    font-size: var(--size);
  }

  .active {
    --field: #a3301c;
    --charge: #ffedbd;
    z-index: 204;
  }

  .shield {
    position: absolute;
    top: -1.2em;
    left: -0.5em;
    width: 1em;
    height: 1.25em;
    overflow: visible;
    stroke-linejoin: round;
  }

  ellipse {
    fill: rgb(30 15 0 / 35%);
  }

  .ghostly {
    --field: #fff1e6;
    --charge: #a3301c;
    opacity: 0.88;
  }

  .ghostly .field {
    stroke: var(--charge);
    stroke-dasharray: 5 4;
    stroke-width: 3;
  }

  .ghostly :is(ellipse, .trim) {
    display: none;
  }

  .halo {
    stroke: #fff6dc;
    stroke-width: 4.5;
  }

  .field {
    fill: var(--field);
    stroke: #2c1a10;
    stroke-width: 1.5;
  }

  .trim {
    fill: none;
    stroke: var(--charge);
    stroke-width: 0.9;
  }

  .charge {
    position: absolute;
    top: -1.66em;
    left: -0.5em;
    display: flex;
    color: var(--charge);
    font-size: 0.55em;
  }

  span {
    position: absolute;
    bottom: calc(var(--size) * 1.28);
    max-width: 12em;
    padding: 0 0.5em;
    overflow: hidden;
    border: 1px solid #2c1a10;
    border-radius: 3px;
    background: var(--field);
    color: var(--charge);
    font: 600 max(12px, 0.3em) / 1.35 var(--font-display);
    text-overflow: ellipsis;
    white-space: nowrap;
    transform: translateX(-50%);
  }
</style>
