<!-- @component The reason why an act is refused, with Overrule for the GM where a rule is named. -->
<script lang="ts">
  import Ban from '~icons/lucide/ban';

  import type { Refusal } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';

  const { refusal, onoverrule }: { refusal: Refusal; onoverrule: (rule: string) => void } = $props();
  const viewer = useViewer();
</script>

{#if !viewer.isFrozen}
  <div class="refused small" role="status">
    <Ban aria-hidden="true" />
    <p>{refusal.reason}</p>
    {#if viewer.role === 'gm' && refusal.rule}
      {const rule = $derived(refusal.rule)}
      <button
        type="button"
        title="Set aside {rule}, this once"
        aria-disabled={viewer.busy}
        onclick={() => onoverrule(rule)}
      >
        Overrule
      </button>
    {/if}
  </div>
{/if}

<style>
  .refused {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.4rem;
    color: var(--warn);
  }
</style>
