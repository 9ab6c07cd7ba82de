<!--
  @component
  A planned journey: a dotted line to a cross, with a tent for each night and a finer line for each follower.
-->
<script lang="ts">
  import Tent from '~icons/game-icons/camping-tent';

  import type { Marker } from '../../api/types';
  import type { Board } from '../board';
  import { between, type Point } from '../plane';

  interface Props {
    board: Board;
    scale: number;
    route: string[];
    followers: string[][];
    nights: string[];
    markers: Marker[];
  }

  let { board, scale, route, followers, nights, markers }: Props = $props();

  const centres = (way: string[]) => way.flatMap((label) => board.centre(label) ?? []);

  const stops = $derived(centres(route));
  const dot = $derived(Math.min(8, Math.max(3.5, scale / 9)));
  const tent = $derived(Math.min(52, Math.max(20, scale * 0.62)));
  const goal = $derived(route.at(-1) ?? '');
  const marked = $derived(new Set(markers.map((marker) => marker.label)));

  const pixels = ({ x, y }: Point) => `${x * scale} ${y * scale}`;

  const curve = (points: Point[]) =>
    points
      .map((stop, index) => {
        const next = points[index + 1] ?? stop;
        return index
          ? `Q${pixels(stop)} ${pixels(between(stop, next))}`
          : `M${pixels(stop)}L${pixels(between(stop, next))}`;
      })
      .join('');

  const line = $derived(curve(stops));

  const cross = $derived.by(() => {
    const end = stops.at(-1);
    if (!end || marked.has(goal) || nights.includes(goal)) return '';
    const arm = dot * 1.6;
    return `M${pixels(end)}m${-arm} ${-arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
  });
</script>

{#if stops.length > 1}
  <svg class="route" width="1" height="1">
    {#each followers.map(centres) as way, index (index)}
      {const end = $derived(way.at(-1))}
      <g class="follower">
        <path class="halo" d={curve(way)} stroke-width={dot} />
        <path d={curve(way)} stroke-width={dot * 0.4} stroke-dasharray="{dot} {dot}" />
        {#if end}<circle cx={end.x * scale} cy={end.y * scale} r={dot * 1.5} stroke-width={dot * 0.4} />{/if}
      </g>
    {/each}
    <path class="halo" d={line + cross} stroke-width={dot * 2} />
    <path d={line} stroke-width={dot} stroke-dasharray="0 {dot * 1.9}" />
    <path d={cross} stroke-width={dot * 0.8} />
  </svg>
{/if}
{#each new Set(nights) as label (label)}
  {const point = $derived(board.centre(label))}
  {const count = $derived(nights.filter((night) => night === label).length)}
  {const aside = $derived(marked.has(label) ? 0.55 : 0)}
  {#if point}
    <div
      class="night"
      style:left="{(point.x + aside) * scale}px"
      style:top="{(point.y - aside) * scale}px"
      style:font-size="{tent}px"
    >
      <Tent />
      {#if count > 1}<span>{count}</span>{/if}
    </div>
  {/if}
{/each}

<style>
  .route {
    position: absolute;
    overflow: visible;
    fill: none;
    stroke: var(--accent);
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .halo {
    stroke: var(--paper);
    stroke-opacity: 0.75;
  }

  .night {
    position: absolute;
    z-index: 202;
    display: grid;
    place-items: center;
    box-sizing: border-box;
    width: 1em;
    height: 1em;
    margin: -0.5em;
    border: 1.5px solid currentColor;
    border-radius: 50%;
    background: var(--sheet);
    color: var(--accent);
  }

  .night :global(svg) {
    font-size: 0.66em;
  }

  span {
    position: absolute;
    top: -0.4em;
    right: -0.5em;
    padding: 0 0.35em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font: 600 max(11px, 0.36em) / 1.3 var(--font-text);
  }
</style>
