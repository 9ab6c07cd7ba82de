<!-- @component The group's open rolls as they land. They stay for as long as someone is still to roll. -->
<script lang="ts">
  import { useViewer } from '../api/viewer.svelte';
  import RollView from '../widgets/rolls/RollView.svelte';
  import StillToRoll from '../widgets/rolls/StillToRoll.svelte';

  const { view } = useViewer();
  const { bulletins } = view;
  const waits = $derived(Boolean(view.now?.to_roll.length));
  const rolls = $derived(bulletins.justLanded || waits ? bulletins.rolls : []);
</script>

<section aria-label="Dice" aria-live="polite">
  {#if rolls.length || waits}
    <div class="card">
      <div class={['rolls', { few: rolls.length <= 2 }]}>
        {#each rolls as roll (roll)}<div class="roll"><RollView {roll} /></div>{/each}
      </div>
      <div class="due"><StillToRoll /></div>
    </div>
  {/if}
</section>

<style>
  .card {
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: 0.6em;
    background: var(--raised);
    box-shadow:
      var(--shadow),
      0 0.4em 2em rgb(0 0 0 / 25%);
  }

  .rolls {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }

  .few {
    font-size: 1.5em;
  }

  .roll {
    max-width: 22em;
    padding: 0.8em 1.2em;
  }

  .due {
    font-size: 1.3em;
  }
</style>
