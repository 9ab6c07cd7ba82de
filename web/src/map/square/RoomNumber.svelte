<!--
  @component
  A room's note: its number, and a faint outline. The number is filled in once the group has been there.
-->
<script lang="ts">
  import type { Marker } from '../../api/types';
  import type { Box } from '../plane';

  const INSET = 0.16;

  let { marker, box, scale }: { marker: Marker; box: Box; scale: number } = $props();

  const number = $derived(/\d+\w?/.exec(marker.name)?.[0] ?? Array.from(marker.name)[0]);
</script>

<div
  class="room"
  data-marker={marker.id}
  style:left="{(box.left + INSET) * scale}px"
  style:top="{(box.top + INSET) * scale}px"
  style:width="{(box.right - box.left - 2 * INSET) * scale}px"
  style:height="{(box.bottom - box.top - 2 * INSET) * scale}px"
  style:font-size="{Math.min(26, Math.max(11, scale * 0.42))}px"
>
  <span class={{ found: marker.found }}>{number}</span>
</div>

<style>
  .room {
    position: absolute;
    box-sizing: border-box;
    border: 1px dashed var(--secret-tint);
    border-radius: 3px;
  }

  span {
    position: absolute;
    z-index: 202;
    box-sizing: border-box;
    min-width: 1.55em;
    padding: 0 0.25em;
    border: 1.5px solid var(--secret);
    border-radius: 1em;
    background: var(--secret-pale);
    color: var(--secret);
    font: 600 1em / 1.35 var(--font-text);
    text-align: center;
    transform: translate(-0.9em, -0.9em);
  }

  .found {
    background: var(--secret);
    color: var(--paper);
  }
</style>
