<!-- @component What a player's request comes to: the GM's own names for it, its cost, its warnings and its route. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import { fetchLive } from '../../api/fetched.svelte';
  import type { Offer } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Warning from '../../widgets/controls/Warning.svelte';
  import { argsOf } from '../../widgets/fields/edits';

  const { offer, inTruth, group }: { offer: Offer; inTruth: string; group: string | null } = $props();
  const viewer = useViewer();

  const fetched = fetchLive(viewer, 'preview', () =>
    offer.previews ? { action: offer.action, args: argsOf(offer, {}), group } : null,
  );
  const preview = $derived(fetched.problem ? null : fetched.value);
  const shown = $derived(viewer.view.now?.group);
  const isOnShow = $derived(shown?.id === group && shown.map === viewer.view.map?.id);

  $effect(() => {
    if (!preview?.route.length || !isOnShow) return;
    const drawn = (viewer.requested = preview);
    return () => {
      if (untrack(() => viewer.requested) === drawn) viewer.requested = null;
    };
  });
</script>

<div class="stack">
  {#if inTruth}<p class="truth">In truth, that is to {inTruth}.</p>{/if}
  {#if preview}
    {#if preview.headline}<p class="soft small">{preview.headline}</p>{/if}
    {#if preview.refusal}<Warning text={preview.refusal.reason} />{/if}
    {#each preview.warnings as text, index (index)}<Warning {text} />{/each}
    {#if preview.route.length && !isOnShow}
      <button onclick={() => viewer.switchTo({ group })}>Show it on the map</button>
    {/if}
  {/if}
</div>

<style>
  div {
    flex-basis: 100%;
    gap: 0.3rem;
  }

  .truth {
    color: var(--secret);
    font-weight: 600;
  }
</style>
