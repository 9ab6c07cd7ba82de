<!--
@component An object, trap, light, stair or creature, over the squares that it covers. One that the group has not found
has a dashed frame, with a crossed eye if it is hidden. One that is broken or disarmed is struck through.
-->
<script lang="ts">
  import OpenChest from '~icons/game-icons/open-chest';
  import Lock from '~icons/game-icons/padlock';
  import Unseen from '~icons/lucide/eye-off';
  import Opened from '~icons/lucide/package-open';

  import type { Marker } from '../../api/types';
  import { PLACE_SYMBOLS } from '../overlays/symbols';
  import type { Box } from '../plane';

  interface Props {
    marker: Marker;
    box: Box;
    scale: number;
    /** This is the `nth` of the `sharing` things on its square. */
    nth: number;
    sharing: number;
    named: boolean;
  }

  const BADGES_FROM_SCALE = 20;

  let { marker, box, scale, nth, sharing, named }: Props = $props();

  const [width, height] = $derived([box.right - box.left, box.bottom - box.top]);
  const open = $derived(marker.state === 'open');
  const Picture = $derived(open && marker.icon === 'chest' ? OpenChest : PLACE_SYMBOLS[marker.icon]);
  const Lid = $derived.by(() => {
    if (marker.locked) return Lock;
    return open && Picture !== OpenChest ? Opened : null;
  });
  const concealed = $derived(!marker.found && marker.visibility !== 'obvious');
  const aside = $derived(sharing > 1 ? (nth / (sharing - 1) - 0.5) * 0.4 : 0);
</script>

<div
  class={['thing', marker.kind, marker.state, { concealed, long: width !== height }]}
  data-marker={marker.id}
  style:left="{(box.left + aside) * scale}px"
  style:top="{(box.top + aside) * scale}px"
  style:width="{width * scale}px"
  style:height="{height * scale}px"
  style:font-size="{Math.max(9, (Math.min(width, height) - (sharing > 1 ? 0.38 : 0.14)) * scale)}px"
  style:--badge="{Math.min(18, Math.max(9, scale * 0.24))}px"
>
  <div class="symbol">
    <Picture />
    {#if scale >= BADGES_FROM_SCALE}
      {#if concealed}<div class="pip eye"><Unseen /></div>{/if}
      {#if Lid}<div class="pip lid"><Lid /></div>{/if}
    {/if}
  </div>
  {#if named}<span style:font-size="{Math.min(20, Math.max(12, scale * 0.27))}px">{marker.name}</span>{/if}
</div>

<style>
  .thing {
    position: absolute;
    z-index: 201;
    color: var(--ink);
  }

  .long::before {
    content: '';
    position: absolute;
    inset: 0.08em;
    border: 1.5px solid currentColor;
    border-radius: 0.1em;
    background: var(--sunk-tint);
  }

  .symbol {
    position: absolute;
    top: 50%;
    left: 50%;
    display: grid;
    place-items: center;
    box-sizing: border-box;
    width: 1em;
    height: 1em;
    margin: -0.5em;
    border-radius: 50%;
  }

  .symbol > :global(svg) {
    width: 0.84em;
    height: 0.84em;
    overflow: visible;
    stroke: var(--paper);
    stroke-width: 64;
    stroke-linejoin: round;
    paint-order: stroke;
  }

  .trap {
    color: var(--accent);
  }

  .light {
    color: var(--warn);
  }

  .light .symbol {
    background: radial-gradient(closest-side, rgb(255 205 95 / 80%), transparent);
    transform: scale(0.8);
  }

  .creature {
    z-index: 202;
  }

  .creature .symbol {
    border: max(1.5px, 0.06em) solid #c4452c;
    background: #2b1c18;
    box-shadow:
      0 0 0 1px #24160c,
      0 2px 5px rgb(0 0 0 / 50%);
    color: #f6e6c8;
  }

  .concealed .symbol {
    border: max(1px, 0.04em) dashed currentColor;
    background: var(--secret-pale);
    box-shadow: 0 0 0 1.5px var(--secret-pale);
    color: var(--secret);
  }

  :is(.creature, .concealed) .symbol > :global(svg) {
    width: 0.66em;
    height: 0.66em;
    stroke: none;
  }

  :is(.broken, .disarmed) .symbol > :global(svg) {
    opacity: 0.5;
  }

  :is(.broken, .disarmed) .symbol::after {
    content: '';
    position: absolute;
    width: 1em;
    height: max(2px, 0.06em);
    border-radius: 1em;
    background: var(--ink);
    box-shadow: 0 0 0 1px var(--paper);
    transform: rotate(-45deg);
  }

  .pip {
    position: absolute;
    right: -0.35em;
    display: flex;
    padding: 0.16em;
    border-radius: 50%;
    background: var(--secret);
    color: var(--paper);
    font-size: var(--badge);
  }

  .eye {
    top: -0.35em;
  }

  .lid {
    bottom: -0.35em;
  }

  .open .lid {
    background: var(--ink);
  }

  span {
    position: absolute;
    top: 100%;
    left: 50%;
    max-width: 10em;
    padding: 0 0.35em;
    overflow: hidden;
    border-radius: 3px;
    background: var(--paper-tint);
    color: var(--ink);
    font: 600 1em / 1.2 var(--font-display);
    text-overflow: ellipsis;
    white-space: nowrap;
    transform: translateX(-50%);
  }
</style>
