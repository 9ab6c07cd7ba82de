<!-- @component Answering a roll: one tap to have it rolled, or type each die. -->
<script lang="ts">
  import type { Question } from '../api/types';
  import { useViewer } from '../api/viewer.svelte';
  import Icon from './Icon.svelte';

  const { question }: { question: Question } = $props();
  const viewer = useViewer();

  // The GM may answer for a player, but is not urged to.
  const mine = $derived(viewer.role !== 'gm' || question.to === null);
  let faces = $state<(number | null | undefined)[]>([]);
  const typed = $derived(faces.filter((face) => typeof face === 'number'));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void viewer.tap(async () => {
      if (await viewer.command('answer', { question: question.id, faces: typed })) faces = [];
    });
  }
</script>

<form class="row" onsubmit={submit}>
  <button class={{ primary: mine || typed.length }} aria-disabled={viewer.busy}>
    <Icon name="dice" />{typed.length ? 'Use my roll' : `Roll ${question.dice}`}
  </button>
  <span class="soft small">or type</span>
  {#each question.needs as sides, index (index)}
    <input
      type="number"
      inputmode="numeric"
      min="1"
      max={sides}
      required={typed.length > 0}
      placeholder="d{sides}"
      aria-label="Die {index + 1}, a d{sides}"
      bind:value={faces[index]}
    />
  {/each}
</form>

<style>
  input {
    width: 3.1rem;
    padding: 0;
  }
</style>
