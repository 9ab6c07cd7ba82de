<!-- @component One die, in its own shape, tumbling to rest. A blind one shows a question mark. -->
<script lang="ts">
  import type { LandedDie } from '../../api/types';

  /** `order` is its place among the dice of its roll, which land one after another. */
  const { die, order }: { die: LandedDie; order: number } = $props();

  /** Each shape's outline and the edges inside it, in a square of side 100, with where its number stands. */
  const CUBE = { outline: 'M10 10h80v80h-80z', edges: '', middle: 50, size: 52 };
  const KITE = {
    outline: 'M50 3 96 44V60L50 97 4 60V44z',
    edges: 'M50 3 80 64 50 80 20 64zM4 60l16 4M96 60l-16 4M50 80v17',
    middle: 54,
    size: 36,
  };
  const SHAPES: Record<number, typeof CUBE> = {
    4: { outline: 'M50 6 97 90H3z', edges: '', middle: 63, size: 42 },
    8: { outline: 'M50 3 92 27V73L50 97 8 73V27z', edges: 'M50 3 92 73H8z', middle: 51, size: 38 },
    10: KITE,
    12: {
      outline: 'M50 3 78 12 95 36V64L78 88 50 97 22 88 5 64V36L22 12z',
      edges: 'M50 16 83 40 70 79H30L17 40zM50 3v13M95 36l-12 4M78 88l-8-9M22 88l8-9M5 36l12 4',
      middle: 52,
      size: 38,
    },
    20: {
      outline: 'M50 2 93 26V74L50 98 7 74V26z',
      edges: 'M50 14 85 73H15zM50 2v12M7 26 50 14 93 26 85 73 50 98 15 73zM7 74l8-1M93 74l-8-1',
      middle: 54,
      size: 35,
    },
    100: KITE,
  };

  const { outline, edges, middle, size } = $derived(SHAPES[die.sides] ?? CUBE);
  const face = $derived(String(die.face ?? '?'));
</script>

<svg viewBox="0 0 100 100" role="img" aria-label="d{die.sides}: {die.face ?? 'hidden'}" style:--order={order}>
  <path class="outline" d={outline} />
  <path class="edges" d={edges} />
  <text x="50" y={middle} dy="0.32em" font-size={face.length > 2 ? size * 0.75 : size}>{face}</text>
</svg>

<style>
  svg {
    flex: none;
    width: var(--die);
    height: var(--die);
    overflow: visible;
    stroke-linejoin: round;
  }

  .outline {
    fill: var(--accent);
    stroke: var(--accent);
    stroke-width: 5;
  }

  .edges {
    fill: none;
    stroke: var(--on-accent);
    stroke-opacity: 0.35;
    stroke-width: 1.5;
  }

  text {
    fill: var(--on-accent);
    font-weight: 600;
    text-anchor: middle;
  }

  @media (prefers-reduced-motion: no-preference) {
    svg {
      animation: tumble 0.65s calc(min(var(--order), 4) * 50ms) cubic-bezier(0.2, 0.6, 0.4, 1) backwards;
    }

    text {
      animation: settle 0.2s 0.5s backwards;
    }
  }

  @keyframes tumble {
    0% {
      opacity: 0;
      transform: translate(-70%, -90%) rotate(-520deg) scale(1.4);
    }

    45% {
      opacity: 1;
      transform: translate(-15%, 6%) rotate(-170deg);
    }

    70% {
      transform: translate(-4%, -18%) rotate(-40deg);
    }
  }

  @keyframes settle {
    from {
      opacity: 0;
    }
  }
</style>
