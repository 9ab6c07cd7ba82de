<!-- @component The form that starts a campaign: its name, and the rules that it plays by. -->
<script lang="ts">
  import type { NewCampaign, Starter } from '../api/types';

  const { starters, onstart }: { starters: Starter[]; onstart: (wanted: NewCampaign) => void } = $props();

  let name = $state('');
  let starter = $derived(starters[0]?.id ?? '');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onstart({ starter, name });
  }
</script>

<form class="stack" aria-labelledby="new" onsubmit={submit}>
  <h2 id="new">New campaign</h2>
  <div class="named">
    <label class="stack name">Name <input required autocomplete="off" bind:value={name} /></label>
    <button class="primary">Create</button>
  </div>
  <fieldset class="stack">
    <legend>How it plays</legend>
    {#each starters as { id, title, plays } (id)}
      <label class={['starter', { chosen: id === starter }]}>
        <input type="radio" name="starter" value={id} bind:group={starter} />
        <span><b>{title}</b> <span class="soft small">{plays}</span></span>
      </label>
    {/each}
  </fieldset>
</form>

<style>
  .named {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: end;
    gap: 0.4rem;
  }

  .name,
  fieldset {
    gap: 0.25rem;
  }

  legend {
    padding: 0 0 0.25rem;
  }

  .starter {
    display: flex;
    gap: 0.7rem;
    padding: 0.6rem 0.75rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
    cursor: pointer;
  }

  .chosen {
    border-color: var(--line-strong);
    background: var(--sheet);
  }

  .starter input {
    flex: none;
    align-self: flex-start;
    margin: 0.25rem 0 0;
    accent-color: var(--accent);
  }

  b {
    display: block;
  }
</style>
