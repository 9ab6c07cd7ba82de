<!--
  @component
  The two ways to apply an amendment, each under what it would do. `children` say more of recalculating.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { AmendmentPreview } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Warning from '../../widgets/controls/Warning.svelte';
  import BeforeAndAfter from './BeforeAndAfter.svelte';

  interface Props {
    diff: AmendmentPreview;
    /** Whether what is shown is out of date, and must not be acted on. */
    waiting: boolean;
    onapply: (way: 'recalculate' | 'adjust') => void;
    children: Snippet;
  }

  const { diff, waiting, onapply, children }: Props = $props();
  const viewer = useViewer();
  const { recalculate, adjust } = $derived(diff);
  const alike = $derived(!recalculate.refusal && JSON.stringify(recalculate.shifts) === JSON.stringify(adjust.shifts));
</script>

{#snippet button(way: 'recalculate' | 'adjust', title: string, primary: boolean)}
  <button class={{ primary }} disabled={waiting} aria-disabled={viewer.busy} onclick={() => onapply(way)}>
    {title}
  </button>
{/snippet}

<section class="stack" aria-label="If the past is recalculated" aria-busy={waiting}>
  {#if recalculate.refusal}
    <Warning text={recalculate.refusal} />
  {:else}
    <BeforeAndAfter shifts={recalculate.shifts} label="After recalculating" />
    {@render children()}
    <div class="spread choose">
      <p class="soft small">What followed is played again, with its own dice.</p>
      {@render button('recalculate', 'Recalculate', true)}
    </div>
  {/if}
</section>
<section class="stack" aria-label="If only the difference is applied" aria-busy={waiting}>
  {#if adjust.refusal}
    <p class="soft small">It cannot be adjusted from now. {adjust.refusal}</p>
  {:else}
    {#if !alike}<BeforeAndAfter shifts={adjust.shifts} label="After adjusting" />{/if}
    {#if adjust.note}<Warning text={adjust.note} />{/if}
    <div class="spread">
      <p class="soft small">The story stands, and the difference is applied now.</p>
      {@render button('adjust', 'Adjust from now', recalculate.refusal !== '')}
    </div>
  {/if}
</section>

<style>
  section {
    gap: 0.5rem;
    padding-top: 0.5rem;
    border-top: 1px solid var(--line-strong);
  }

  .choose {
    position: sticky;
    bottom: -1.25rem;
    padding: 0.5rem 0;
    border-top: 1px solid var(--line);
    background: var(--sheet);
  }

  button {
    flex: none;
  }
</style>
