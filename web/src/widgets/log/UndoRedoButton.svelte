<!-- @component The Undo or Redo button, for the act that `step` names. -->
<script lang="ts">
  import Redo from '~icons/lucide/redo-2';
  import Undo from '~icons/lucide/undo-2';

  import type { Step } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';

  const { way, step }: { way: 'undo' | 'redo'; step: Step | null } = $props();
  const viewer = useViewer();
</script>

<button
  class={['quiet', { square: way === 'redo' }]}
  title={step && `${way === 'undo' ? 'Undo' : 'Redo'}: ${step.text}`}
  disabled={!step}
  aria-disabled={viewer.busy}
  onclick={() => viewer.step(way, step)}
>
  {#if way === 'undo'}<Undo aria-hidden="true" />Undo{:else}<Redo role="img" aria-label="Redo" />{/if}
</button>
