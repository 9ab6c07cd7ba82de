<!-- @component A blank in a sentence that is filled in on the form's map. -->
<script lang="ts">
  import { onDestroy } from 'svelte';

  import type { ChangeablePlace, Place } from '../../../api/types';
  import { type Pointing, useFactionDraft } from './draft.svelte';
  import { areaName, hexName } from './hexes';

  interface Props {
    label: string;
    kind: Pointing['kind'];
    places: Place[];
    keyed: ChangeablePlace[];
    /** How it reads with no hex, or blank if it must have one. */
    empty: string;
    onchange: (places: Place[]) => void;
  }

  const HINTS = {
    hex: 'tap a hex',
    area: 'tap or drag over hexes. Begin on one that is marked to rub out',
    route: 'tap the hexes in order. Tap one again to drop it',
  };

  const { label, kind, places, keyed, empty, onchange }: Props = $props();
  const draft = useFactionDraft();
  const id = $props.id();

  const isPointing = $derived(draft.pointing?.id === id);
  const words = $derived.by(() => {
    if (!places.length) return empty;
    return kind === 'area' ? areaName(places, keyed) : places.map((each) => hexName(each, keyed)).join(' to ');
  });

  function toggle(): void {
    const hint = `${label}: ${HINTS[kind]}.`;
    draft.pointing = isPointing
      ? null
      : { id, kind, hint, optional: empty !== '', places: () => places, set: onchange };
  }

  onDestroy(() => {
    if (draft.pointing?.id === id) draft.pointing = null;
  });
</script>

<button type="button" class="chosen more" aria-label="{label}: {words}" aria-pressed={isPointing} onclick={toggle}>
  {words}
</button>

<style>
  button[aria-pressed='true'] {
    background: var(--accent-pale);
  }
</style>
