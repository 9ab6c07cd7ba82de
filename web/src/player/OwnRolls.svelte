<!-- @component The player's own rolls as they land, on a card that a tap anywhere puts away. -->
<script lang="ts">
  import { useViewer } from '../api/viewer.svelte';
  import RollView from '../widgets/rolls/RollView.svelte';
  import StillToRoll from '../widgets/rolls/StillToRoll.svelte';

  const MOST = 2;

  const { bulletins } = useViewer().view;
  const rolls = $derived(bulletins.justLanded ? bulletins.rolls.slice(-MOST) : []);

  /** The second half of a double tap on Roll would otherwise sweep the die away as it lands. */
  function putAway({ target }: Event): void {
    if (target instanceof Element && !target.matches('.tap-guard')) bulletins.justLanded = false;
  }
</script>

<svelte:window onclickcapture={putAway} onkeydown={({ key }) => key === 'Escape' && (bulletins.justLanded = false)} />

<section aria-label="Dice" aria-live="polite">
  {#if rolls.length}
    <div class="card">
      {#each rolls as roll (roll)}<div class="roll"><RollView {roll} /></div>{/each}
      <StillToRoll />
    </div>
  {/if}
</section>

<style>
  .card {
    margin-bottom: 0.4rem;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: calc(2 * var(--radius));
    background: var(--raised);
    box-shadow:
      var(--shadow),
      0 8px 30px rgb(0 0 0 / 25%);
    cursor: pointer;
    pointer-events: auto;
  }

  .roll {
    padding: 0.8rem 1rem;
  }

  .roll + .roll {
    border-top: 1px solid var(--line);
  }
</style>
