<!-- @component The form that starts a campaign: the game that it plays, and its name. -->
<script lang="ts">
  import Check from '~icons/lucide/check';

  import type { NewCampaign, Starter } from '../api/types';

  const { starters, onstart }: { starters: Starter[]; onstart: (wanted: NewCampaign) => void } = $props();

  let name = $state('');
  let starter = $derived(starters.find((each) => each.default)?.id ?? '');
  const chosen = $derived(starters.find(({ id }) => id === starter));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onstart({ starter, name });
  }
</script>

{#snippet tiles(kind: Starter['kind'])}
  <div class={kind}>
    {#each starters.filter((each) => each.kind === kind) as { id, title } (id)}
      <label class={['tile', { chosen: id === starter }]}>
        <input type="radio" name="starter" value={id} bind:group={starter} aria-describedby="plays" />
        <span>{title}</span>
        <Check aria-hidden="true" />
      </label>
    {/each}
  </div>
{/snippet}

<form class="stack" aria-labelledby="new" onsubmit={submit}>
  <h2 id="new">New campaign</h2>
  <fieldset class="stack">
    <legend>What do you play?</legend>
    {@render tiles('preset')}
    <p class="soft small">Or a published book of travel and dungeon rules</p>
    {@render tiles('book')}
  </fieldset>
  <p id="plays" class="small" aria-live="polite">
    {#if chosen}
      <b>{chosen.title}.</b>
      {chosen.plays}
      <span class="soft">{chosen.lacks}</span>
    {/if}
  </p>
  <div class="named">
    <label class="stack name">Name <input required autocomplete="off" bind:value={name} /></label>
    <button class="primary">Create</button>
  </div>
</form>

<style>
  fieldset {
    gap: 0.5rem;
  }

  legend {
    padding: 0 0 0.4rem;
    font-weight: 600;
  }

  .preset,
  .book {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }

  .tile {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: var(--tap);
    padding: 0.2rem 0.4rem 0.2rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    color: var(--ink);
    line-height: 1.15;
  }

  .book .tile {
    flex: auto;
    font-size: 0.9rem;
  }

  .preset .tile {
    flex: 40%;
    border-color: var(--line-strong);
    background: var(--raised);
    font: 600 1.05rem / 1.1 var(--font-display);
  }

  .tile:hover,
  .tile.chosen {
    border-color: var(--accent);
  }

  .tile.chosen {
    background: var(--accent-pale);
    color: var(--accent);
  }

  .tile:focus-within {
    box-shadow: 0 0 0 2px var(--accent);
  }

  .tile > :global(svg) {
    flex: none;
    visibility: hidden;
  }

  .chosen > :global(svg) {
    visibility: visible;
  }

  .tile input {
    position: absolute;
    top: 0;
    left: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }

  #plays {
    min-height: 4.2em;
    padding-left: 0.7rem;
    border-left: 3px solid var(--accent);
  }

  .named {
    position: sticky;
    bottom: 0;
    padding-bottom: 0.5rem;
    background: var(--paper);
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: end;
    gap: 0.4rem;
  }

  .name {
    gap: 0.25rem;
  }
</style>
