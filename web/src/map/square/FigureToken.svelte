<!--
  @component
  One figure's round token. A player's has a gilt rim, a follower's a plain one, an animal's a dotted one.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import { sineInOut } from 'svelte/easing';
  import { prefersReducedMotion, Tween } from 'svelte/motion';

  import type { Figure } from '../board';
  import { between, type Point } from '../plane';
  import { cornerOf } from './grid';

  interface Props {
    figure: Figure;
    initials: string;
    colour: string;
    scale: number;
    /** This is the `nth` of the `sharing` figures on its square. */
    nth: number;
    sharing: number;
    /** The squares to pass through after `from`. */
    wayBetween: (from: string, to: string) => string[];
  }

  let { figure, initials, colour, scale, nth, sharing, wayBetween }: Props = $props();

  const label = $derived(figure.label);
  let last = untrack(() => label);
  let way = $state.raw(cornersOf([last]));
  const progress = new Tween(0, { easing: sineInOut });

  function cornersOf(labels: string[]): Point[] {
    return labels.map(cornerOf).filter((corner) => corner !== null);
  }

  const at = $derived.by(() => {
    const step = Math.floor(progress.current);
    const from = way[step] ?? way.at(-1) ?? { x: 0, y: 0 };
    return between(from, way[step + 1] ?? from, progress.current - step);
  });

  function glide(to: string): void {
    if (to === last) return;
    way = [at, ...cornersOf(wayBetween(last, to))];
    last = to;
    const steps = way.length - 1;
    void progress.set(0, { duration: 0 });
    void progress.set(steps, { duration: prefersReducedMotion.current ? 0 : Math.min(1200, 350 + 70 * steps) });
  }

  $effect(() => {
    const to = label;
    untrack(() => glide(to));
  });

  const turn = $derived((2 * Math.PI * nth) / sharing + Math.PI / 4);
  const aside = $derived(sharing > 1 ? 0.27 : 0);
  const x = $derived((at.x + figure.size / 2 - Math.cos(turn) * aside) * scale);
  const y = $derived((at.y + figure.size / 2 - Math.sin(turn) * aside) * scale);
</script>

<div
  class={['token', figure.kind, { active: figure.active }]}
  data-label={label}
  data-figure={figure.id}
  style:transform="translate({x}px, {y}px)"
  style:font-size="{Math.max(18, (figure.size - (sharing > 1 ? 0.38 : 0.14)) * scale)}px"
  style:--colour={colour}
>
  <span>{initials}</span>
</div>

<style>
  .token {
    --rim: #f0d48a;
    position: absolute;
    z-index: 203;
    display: grid;
    place-items: center;
    box-sizing: border-box;
    width: 1em;
    height: 1em;
    margin: -0.5em;
    border: max(1.5px, 0.07em) solid var(--rim);
    border-radius: 50%;
    background: radial-gradient(circle at 35% 25%, rgb(255 255 255 / 24%), transparent 60%) var(--colour);
    box-shadow:
      inset 0 0 0 1px rgb(0 0 0 / 40%),
      0 0 0 max(1px, 0.025em) #24160c,
      0 0.06em 0.14em rgb(0 0 0 / 55%);
    color: #fff8e4;
  }

  .follower,
  .animal {
    --rim: #d9d6cd;
  }

  .animal {
    border-style: dotted;
  }

  .active {
    z-index: 204;
    outline: max(2px, 0.05em) solid #fff6dc;
    outline-offset: max(1px, 0.025em);
    box-shadow:
      inset 0 0 0 1px rgb(0 0 0 / 40%),
      0 0 0 max(4px, 0.1em) #24160c,
      0 0 0.3em 0.16em rgb(255 200 90 / 75%);
  }

  span {
    font: 600 0.5em / 1 var(--font-display);
    letter-spacing: -0.02em;
    text-shadow: 0 1px 1px rgb(0 0 0 / 50%);
  }
</style>
