<!-- @component A faction's marks towards its next step, between the buttons that take one away and add one. -->
<script lang="ts">
  import Minus from '~icons/lucide/minus';
  import Plus from '~icons/lucide/plus';

  import type { FactionOutlook } from '../../../api/types';
  import { useViewer } from '../../../api/viewer.svelte';

  const { outlook }: { outlook: FactionOutlook } = $props();
  const { faction, marks, marks_per_step } = $derived(outlook);
  const viewer = useViewer();

  const change = (by: number) =>
    viewer.tap(async () => {
      const refusal = await viewer.act({ action: 'mark-faction', args: { faction: faction.id, marks: by } });
      if (refusal) viewer.toastError(refusal.reason);
    });
</script>

<div>
  <button
    class="quiet square"
    aria-label="Take a mark from {faction.name}"
    disabled={!marks}
    aria-disabled={viewer.busy}
    onclick={() => change(-1)}
  >
    <Minus />
  </button>
  <span class="pips" role="img" aria-label="{marks} of {marks_per_step} marks">
    {#each { length: marks_per_step }, index (index)}<span class={{ made: index < marks }}></span>{/each}
  </span>
  <button
    class="quiet square"
    aria-label="Add a mark to {faction.name}"
    aria-disabled={viewer.busy}
    onclick={() => change(1)}
  >
    <Plus />
  </button>
</div>

<style>
  div,
  .pips {
    display: flex;
    align-items: center;
  }

  .pips {
    gap: 0.2rem;
  }

  .pips span {
    width: 0.85rem;
    height: 0.85rem;
    border: 2px solid var(--faction);
    border-radius: 50%;
  }

  .made {
    background: var(--faction);
  }
</style>
