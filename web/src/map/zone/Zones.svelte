<!-- @component What is written on a zone map, and what stands in its rooms. A name moves up to make room. -->
<script lang="ts">
  import Lock from '~icons/game-icons/padlock';
  import Hush from '~icons/lucide/volume-off';

  import type { Marker } from '../../api/types';
  import type { Token } from '../board';
  import GroupTokens from '../overlays/GroupTokens.svelte';
  import Markers from '../overlays/Markers.svelte';
  import { perpendicular, plus, type Point } from '../plane';
  import type { VisibleArea } from '../viewport/viewport';
  import type { ZoneBoard } from './board.svelte';
  import { HALF_ROOM } from './sketch';

  interface Props {
    board: ZoneBoard;
    visible: VisibleArea;
    markers: Marker[];
    tokens: Token[];
    reach: Record<string, string>;
    route: string[];
    gm: boolean;
  }

  const WORDS_FROM_SCALE = 14;
  /** A name with more letters than this, or with a longer word, is written smaller. */
  const FITS = { name: 22, word: 11 };

  const { board, visible, markers, tokens, reach, route, gm }: Props = $props();

  const scale = $derived(visible.scale);
  const marked = $derived(new Set(markers.map(({ label }) => label)));
  const occupied = $derived(new Set(tokens.map(({ label }) => label)));

  /** An exit's name goes on the side away from its passage. */
  const northward = $derived(new Set(board.sketch.passages.filter(({ way }) => way.y < -0.4).map(({ b }) => b)));

  const movedTo = ({ x, y }: Point) => `translate(${x * scale}px, ${y * scale}px)`;
  const isLong = (name: string) => name.length > FITS.name || name.split(' ').some(({ length }) => length > FITS.word);

  /** Low in each room, and `aside` in those that are shared with `others`. */
  const floor = (others: ReadonlySet<string>, aside: number) => ({
    centre(label: string): Point | null {
      const centre = board.centre(label);
      return centre && plus(centre, { x: others.has(label) ? aside : 0, y: 0.48 });
    },
  });
</script>

<div class="zones" style:--unit="{scale}px" style:--across={HALF_ROOM.x} style:--down={HALF_ROOM.y}>
  {#each board.sketch.passages as { kind, soundproof, middle, way }, index (index)}
    {#if kind === 'locked'}<span class="sign" style:transform={movedTo(middle)}><Lock /></span>{/if}
    {#if kind === 'secret'}<span class="sign secret" style:transform={movedTo(middle)}>S</span>{/if}
    {#if soundproof}<span class="sign" style:transform={movedTo(plus(middle, perpendicular(way), 0.66))}>
        <Hush />
      </span>{/if}
  {/each}
  {#each board.sketch.rooms as { label, at, exit, light, fog } (label)}
    {const raised = $derived(marked.has(label) || occupied.has(label) || route.includes(label))}
    <div class={['zone', light, { exit, raised, veiled: gm && fog === 'unknown' }]} style:transform={movedTo(at)}>
      <div class="room" data-zone={label}>
        {#if exit}<b>?</b>{/if}
        {#if scale >= WORDS_FROM_SCALE}<span
            class={['name', { long: isLong(label), above: exit && northward.has(label) }]}
          >
            {label}
          </span>{/if}
        {#if Object.hasOwn(reach, label)}<span class="reach">{reach[label]}</span>{/if}
      </div>
    </div>
  {/each}
</div>
<Markers board={floor(occupied, 0.36)} {visible} {markers} named={false} />
<GroupTokens board={floor(marked, -0.72)} {scale} {tokens} markers={[]} />

<style>
  .zones {
    position: absolute;
    z-index: 201;
    color: var(--ink);
  }

  .zone,
  .sign {
    position: absolute;
  }

  .room {
    position: absolute;
    inset: calc(var(--unit) * var(--down) * -1) calc(var(--unit) * var(--across) * -1);
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
  }

  .raised:not(.exit) .room {
    padding-bottom: calc(var(--unit) * 0.95);
  }

  .name {
    display: -webkit-box;
    flex: none;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    max-width: max(96%, 4.5em);
    padding: 0.05em 0.25em;
    overflow: hidden;
    border-radius: 0.2em;
    font: 600 max(11px, var(--unit) * 0.37) / 1.05 var(--font-display);
    font-variant-numeric: lining-nums;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .long {
    font-size: max(11px, var(--unit) * 0.28);
  }

  :is(.dim, .dark):not(.exit) .name {
    background: var(--sheet);
    box-shadow: 0 0 0 1px var(--line-strong);
  }

  :is(.veiled, .exit) .name {
    font-style: italic;
    font-weight: 400;
  }

  .exit .name {
    position: absolute;
    top: calc(50% + var(--unit) * 0.58);
    background: var(--paper);
    color: var(--ink-soft);
    font-size: max(12px, var(--unit) * 0.27);
  }

  .exit .above {
    top: auto;
    bottom: calc(50% + var(--unit) * 0.58);
  }

  b {
    display: grid;
    place-items: center;
    width: var(--unit);
    height: var(--unit);
    border: max(1.5px, var(--unit) * 0.03) dashed var(--line-strong);
    border-radius: 50%;
    color: var(--ink-soft);
    font: 600 calc(var(--unit) * 0.6) / 1 var(--font-display);
  }

  .reach {
    position: absolute;
    right: -0.5em;
    bottom: calc(100% - 0.55em);
    padding: 0 0.6em;
    border: 1px solid currentColor;
    border-radius: 1em;
    background: var(--warn-pale);
    color: var(--warn);
    font: 600 max(11px, var(--unit) * 0.22) / 1.35 var(--font-text);
    white-space: nowrap;
  }

  .sign {
    display: grid;
    place-items: center;
    width: 1.5em;
    height: 1.5em;
    margin: -0.75em;
    border: 1px solid currentColor;
    border-radius: 50%;
    background: var(--sheet);
    font: 600 calc(var(--unit) * 0.33) / 1 var(--font-display);
  }

  .secret {
    background: var(--secret-pale);
    color: var(--secret);
  }
</style>
