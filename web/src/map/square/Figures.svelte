<!-- @component The members of a group, each on its own square. Those who share one make room for each other. -->
<script lang="ts">
  import type { Figure } from '../board';
  import Counter from './Counter.svelte';

  interface Props {
    scale: number;
    figures: Figure[];
    route: string[];
  }

  let { scale, figures, route }: Props = $props();

  /** The preview is gone by the time that the move is made, so the last one is kept to glide along. */
  let plotted: string[] = [];
  $effect.pre(() => {
    if (route.length > 1) plotted = route;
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
    const [start, end] = [plotted.indexOf(from), plotted.indexOf(to)];
    return start >= 0 && start < end ? plotted.slice(start + 1, end + 1) : [to];
  }
</script>

{#each figures as figure (figure.id)}
  {const together = $derived(figures.filter((other) => other.label === figure.label))}
  <Counter
    {figure}
    {scale}
    {wayBetween}
    initials={initials(figure)}
    seat={together.indexOf(figure)}
    seats={together.length}
  />
{/each}
