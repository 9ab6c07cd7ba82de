<!--
  @component
  A form for a roll: one tap to have it rolled, or a box for each real die and any coin that it calls for.
-->
<script lang="ts">
  import type { Question } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Icon from '../controls/Icon.svelte';

  const { question }: { question: Question } = $props();
  const viewer = useViewer();

  const LONGEST_PLACEHOLDER = 5;
  // The GM may answer for a player, but is not urged to.
  const mine = $derived(viewer.role !== 'gm' || question.to === null);
  let form: HTMLFormElement;
  let faces = $state<(number | null | undefined)[]>([]);
  let tossed = $state<boolean[]>([]);
  const typed = $derived(faces.filter((face) => typeof face === 'number'));
  const toss = $derived(question.toss);
  /** The first die that waits for its coin, or -1. */
  const unsettled = $derived(toss ? faces.findIndex((face, index) => face === toss.face && !tossed[index]) : -1);

  function send(): void {
    void viewer.tap(async () => {
      if (await viewer.command('answer', { question: question.id, faces: typed })) {
        faces = [];
        tossed = [];
      }
    });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    send();
  }

  function settle(face: number): void {
    if (viewer.busy) return;
    const die = unsettled;
    faces[die] = face;
    tossed[die] = true;
    if (unsettled < 0 && form.checkValidity()) send();
  }
</script>

<form class="row" bind:this={form} onsubmit={submit}>
  <button class={{ primary: unsettled < 0 && (mine || typed.length) }} aria-disabled={viewer.busy}>
    <Icon name="dice" />{typed.length ? 'Use my roll' : `Roll ${question.dice}`}
  </button>
  <span class="soft small">or type</span>
  {#each question.needs as { name, least, most }, index (index)}
    <input
      type="number"
      inputmode="numeric"
      min={least}
      max={most}
      required={typed.length > 0}
      placeholder={name.length <= LONGEST_PLACEHOLDER ? name : `${least}–${most}`}
      aria-label="Die {index + 1}, a {name}"
      bind:value={faces[index]}
      oninput={() => (tossed[index] = false)}
    />
  {/each}
  {#if toss && unsettled >= 0}
    {const [tails, heads] = $derived(toss.between)}
    <div class="row coin" role="group" aria-label="Coin">
      <p class="small">A {toss.face} on a plain die calls for a coin.</p>
      <button
        type="button"
        class="primary"
        aria-disabled={viewer.busy}
        onclick={() => settle(Math.random() < 0.5 ? tails : heads)}
      >
        <Icon name="coins" />Toss it
      </button>
      <button type="button" aria-disabled={viewer.busy} onclick={() => settle(heads)}>Heads: {heads}</button>
      <button type="button" aria-disabled={viewer.busy} onclick={() => settle(tails)}>Tails: {tails}</button>
    </div>
  {/if}
</form>

<style>
  input {
    width: 3.1rem;
    padding: 0;
  }

  .coin,
  p {
    flex-basis: 100%;
  }
</style>
