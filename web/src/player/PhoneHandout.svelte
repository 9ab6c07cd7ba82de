<!-- @component A handout on a phone, until it is put away. -->
<script lang="ts">
  import type { Handout } from '../api/types';
  import HandoutView from '../widgets/handouts/HandoutView.svelte';

  const { handout, onclose }: { handout: Handout; onclose: () => void } = $props();
</script>

<section aria-label="From the GM" aria-live="polite">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (A long text must scroll by keyboard.) -->
  <div class="scroll stack" tabindex="0">
    <p class="eyebrow">From the GM</p>
    {#key handout.id}<HandoutView {handout} />{/key}
  </div>
  <button onclick={onclose}>Put it away</button>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    height: 100%;
    background: var(--paper);
  }

  .scroll {
    --tallest: 42vh;
    flex: 1;
    padding: 1.25rem;
    font-size: 1.1rem;
  }

  .eyebrow {
    text-align: center;
  }

  button {
    flex: none;
    margin: 0.5rem 1.25rem 0.75rem;
  }
</style>
