<!--
  @component
  The markers in view on a square map. Doors are painted with the walls, and rooms are for the GM alone.
-->
<script lang="ts">
  import type { Marker } from '../../api/types';
  import { grown, overlap } from '../plane';
  import type { VisibleArea } from '../viewport/viewport';
  import { coverOf } from './grid';
  import RoomNumber from './RoomNumber.svelte';
  import Thing from './Thing.svelte';

  interface Props {
    visible: VisibleArea;
    markers: Marker[];
    selected: string | null;
    gm: boolean;
  }

  /** The most to show at once. Creatures come first. */
  const MOST = 400;
  const NAMES_FROM_SCALE = 28;

  let { visible, markers, selected, gm }: Props = $props();

  const placed = $derived(
    markers
      .filter((marker) => !marker.lines.length && (gm || marker.kind !== 'room'))
      .sort((a, b) => Number(b.kind === 'creature') - Number(a.kind === 'creature'))
      .flatMap((marker) => {
        const box = coverOf(marker);
        return box ? [{ marker, box }] : [];
      }),
  );
  const near = $derived(
    placed.filter(({ box }) => overlap(box, grown(visible.box, 200 / visible.scale))).slice(0, MOST),
  );
  const things = $derived(near.filter(({ marker }) => marker.kind !== 'room'));

  /** A barrel's symbol says all that its name would. A creature is named unless the name would cover something. */
  function named({ marker, box }: (typeof things)[number]): boolean {
    if (marker.label === selected) return true;
    if (visible.scale < NAMES_FROM_SCALE || !['creature', 'keyed'].includes(marker.kind)) return false;
    const line = { left: box.left - 1, right: box.right + 1, top: box.bottom - 0.5, bottom: box.bottom + 0.5 };
    const below = { ...box, top: box.bottom, bottom: line.bottom };
    return !things.some(
      (other) =>
        overlap(other.box, below) ||
        (other.box.left < box.left && other.marker.kind === marker.kind && overlap(other.box, line)),
    );
  }
</script>

{#each near as thing (thing.marker.id)}
  {#if thing.marker.kind === 'room'}
    <RoomNumber {...thing} scale={visible.scale} />
  {:else}
    {const together = $derived(things.filter(({ marker }) => marker.label === thing.marker.label))}
    <Thing
      {...thing}
      scale={visible.scale}
      nth={together.indexOf(thing)}
      sharing={together.length}
      named={together[0] === thing && named(thing)}
    />
  {/if}
{/each}
