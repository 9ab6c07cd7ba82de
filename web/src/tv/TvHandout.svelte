<!-- @component A handout over the TV's map. Nobody can scroll a TV, so a longer text is set smaller. -->
<script lang="ts">
  import type { Handout } from '../api/types';
  import HandoutView from '../widgets/handouts/HandoutView.svelte';

  const { handout }: { handout: Handout } = $props();

  const LETTERS_A_LINE = 60;
  const LINES_AT_FULL_SIZE = 9;
  const lines = $derived(
    handout.text.split('\n').reduce((sum, line) => sum + 1 + Math.floor(line.length / LETTERS_A_LINE), 0),
  );
  const room = $derived(handout.picture ? LINES_AT_FULL_SIZE / 2 : LINES_AT_FULL_SIZE);
</script>

<div class="veil">
  <div class="sheet" style:font-size="{1.8 * Math.min(1, (room / lines) ** 0.6)}em">
    <HandoutView {handout} />
  </div>
</div>

<style>
  .veil {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 4vmin;
    background: rgb(25 15 5 / 55%);
  }

  .sheet {
    --measure: 125vmin;
    display: flex;
    max-height: 100%;
    padding: 4vmin 5vmin;
    overflow: hidden;
    border: 0.6vmin double var(--line-strong);
    border-radius: var(--radius);
    background: var(--sheet);
    box-shadow: var(--shadow);
  }
</style>
