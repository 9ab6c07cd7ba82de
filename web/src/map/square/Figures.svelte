<!-- @component The members of a group, each on its own square. Those who share one make room for each other. -->
<script lang="ts">
  import type { Figure } from '../board';
  import { seedOf } from '../canvas/random';
  import FigureToken from './FigureToken.svelte';

  interface Props {
    scale: number;
    figures: Figure[];
    /** The routes that are planned, each from the square where its walker stands. */
    ways: string[][];
  }

  const COLOURS = ['#a3301c', '#1f5c8f', '#2c6b3f', '#6b4a8f', '#136a6e', '#8f2a5a', '#4b5560', '#9c4613'];

  let { scale, figures, ways }: Props = $props();

  /** The preview is gone by the time that the move is made, so the last one is kept to glide along. */
  let lastPreviewed: string[][] = [];
  $effect.pre(() => {
    if (ways.some((way) => way.length > 1)) lastPreviewed = ways;
  });

  /** Each figure keeps its own colour on every screen, unless another has taken it. */
  const colours = $derived.by(() => {
    const given: Record<string, string> = {};
    for (const id of figures.map((figure) => figure.id).sort()) {
      const first = seedOf(id) % COLOURS.length;
      const wishes = [...COLOURS.slice(first), ...COLOURS.slice(0, first)];
      given[id] = wishes.find((colour) => !Object.values(given).includes(colour)) ?? wishes[0] ?? '';
    }
    return given;
  });

  /** Two letters where one would not tell figures apart. */
  function initials({ name, id }: Figure): string {
    const [first = [], second = []] = name
      .trim()
      .split(/\s+/)
      .map((word) => Array.from(word));
    const shared = figures.some((other) => other.id !== id && other.name.startsWith(first[0] ?? ''));
    return (first[0] ?? '').toUpperCase() + (second[0]?.toUpperCase() ?? (shared ? (first[1] ?? '') : ''));
  }

  function wayBetween(from: string, to: string): string[] {
    const way = lastPreviewed.find((each) => each[0] === from) ?? [];
    const end = way.lastIndexOf(to);
    return end > 0 ? way.slice(1, end + 1) : [to];
  }
</script>

{#each figures as figure (figure.id)}
  {const together = $derived(figures.filter((other) => other.label === figure.label))}
  <FigureToken
    {figure}
    {scale}
    {wayBetween}
    initials={initials(figure)}
    colour={colours[figure.id] ?? ''}
    nth={together.indexOf(figure)}
    sharing={together.length}
  />
{/each}
