<!-- @component The head of a page that comes before play: a trail across a few hexes, and a title. -->
<script lang="ts">
  const { title, line }: { title: string; line: string } = $props();

  const RADIUS = 26;
  const HALF = (RADIUS * Math.sqrt(3)) / 2;
  const outline = `m${-RADIUS} 0 ${RADIUS / 2} ${-HALF}h${RADIUS}l${RADIUS / 2} ${HALF} ${-RADIUS / 2} ${HALF}h${-RADIUS}z`;
  const columns = [-3, -2, -1, 0, 1, 2, 3];
</script>

<header>
  <svg viewBox="-150 -38 300 76" aria-hidden="true">
    {#each columns as column (column)}
      <path
        class="hex"
        opacity={1 - Math.abs(column) / 4}
        d="M{column * RADIUS * 1.5} {column % 2 ? HALF / 2 : -HALF / 2}{outline}"
      />
    {/each}
    <path class="trail" d="M-117 11C-100 11-95-11-78-11S-56 11-39 11-17-11 0-11 22 11 39 11 61-11 72-11" />
    <circle cx="79" cy="-11" r="5.5" />
  </svg>
  <h1>{title}</h1>
  <p class="aside">{line}</p>
</header>

<style>
  header {
    text-align: center;
  }

  svg {
    width: min(100%, 21rem);
  }

  .hex {
    fill: var(--sheet);
    stroke: var(--line-strong);
  }

  .trail {
    fill: none;
    stroke: var(--accent);
    stroke-dasharray: 0.1 7;
    stroke-linecap: round;
    stroke-width: 3;
  }

  circle {
    fill: var(--accent);
  }

  h1 {
    font-size: clamp(1.9rem, 7vw, 3.4rem);
  }

  p {
    font-size: 1.2rem;
  }
</style>
