<!-- @component The roamers in view: each a disc at the side of its hex, with a point towards where it goes next. -->
<script lang="ts">
  import Paw from '~icons/game-icons/paw-print';

  import type { RoamerToken } from '../../api/types';
  import type { Board } from '../board';
  import { contains, type Point } from '../plane';
  import type { VisibleArea } from '../viewport/viewport';

  interface Props {
    board: Pick<Board, 'centre'>;
    visible: VisibleArea;
    roamers: RoamerToken[];
  }

  const { board, visible, roamers }: Props = $props();

  /** Where a hex's first roamer stands, clear of its marker and its group, and how far up each further one does. */
  const ASIDE = { x: 0.58, y: -0.1 };
  const STACKED = 0.45;
  const LEAST_SCALE_FOR_NAMES = 34;

  const turns = (from: Point, to: Point) => Math.atan2(to.y - from.y, to.x - from.x) / (2 * Math.PI);

  const stands = $derived(
    roamers.flatMap((roamer) => {
      const centre = board.centre(roamer.label);
      if (!centre || !contains(visible.box, centre)) return [];
      const index = roamers.filter(({ label }) => label === roamer.label).indexOf(roamer);
      const onward = roamer.onward ? board.centre(roamer.onward) : null;
      const at = { x: centre.x + ASIDE.x, y: centre.y + ASIDE.y - index * STACKED };
      return [{ roamer, at, heading: onward && turns(centre, onward) }];
    }),
  );
  const size = $derived(Math.min(40, Math.max(16, visible.scale * 0.5)));
</script>

{#each stands as { roamer, at, heading } (roamer.id)}
  <div
    class="roamer"
    data-roamer={roamer.label}
    style:transform="translate({at.x * visible.scale}px, {at.y * visible.scale}px)"
    style:font-size="{size}px"
  >
    {#if heading !== null}<div class="point" style:transform="rotate({heading}turn)"></div>{/if}
    <div class="disc"><Paw /></div>
    {#if visible.scale >= LEAST_SCALE_FOR_NAMES}<span>{roamer.name}</span>{/if}
  </div>
{/each}

<style>
  .roamer {
    position: absolute;
    z-index: 202;
  }

  .disc,
  .point {
    position: absolute;
    background: var(--secret);
  }

  .disc {
    display: grid;
    place-items: center;
    inset: -0.5em;
    border-radius: 50%;
    box-shadow: 0 0 0 1.5px var(--paper);
    color: var(--paper);
  }

  .disc :global(svg) {
    font-size: 0.58em;
  }

  .point {
    inset: -0.95em;
    clip-path: polygon(100% 50%, 72% 34%, 72% 66%);
  }

  span {
    position: absolute;
    bottom: 1.15em;
    left: 0.8em;
    max-width: 10em;
    padding: 0 0.35em;
    overflow: hidden;
    border-radius: 3px;
    background: var(--secret-pale);
    color: var(--secret);
    font: italic 600 max(12px, 0.4em) / 1.3 var(--font-display);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
