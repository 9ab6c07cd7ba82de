<!-- @component The top of a faction's form: its name and goal, where it is, its resources and its rival. -->
<script lang="ts">
  import type { Faction, FactionChoices } from '../../../api/types';
  import ChosenWords from '../../../widgets/blanks/ChosenWords.svelte';
  import { useFactionDraft } from './draft.svelte';
  import MapBlank from './MapBlank.svelte';

  const MEANS = ['threadbare', 'modest', 'strong', 'mighty'];

  const { choices, others }: { choices: FactionChoices; others: Faction[] } = $props();
  const draft = useFactionDraft();
  const { faction } = $derived(draft);

  const resources = $derived(
    Array.from({ length: choices.most_resources + 1 }, (_, count) => ({
      value: String(count),
      label: `${MEANS[count] ?? MEANS.at(-1)} (${count})`,
    })),
  );
  const rivals = $derived([
    { value: '', label: 'nobody' },
    ...others.map(({ id, name }) => ({ value: id, label: name })),
  ]);
</script>

<input
  class="name"
  required
  aria-label="Name"
  placeholder="The faction’s name"
  autocomplete="off"
  bind:value={faction.name}
/>
<label>
  Its goal:
  <input
    required
    aria-label="Goal"
    placeholder="rule the valley, wake what sleeps under the hill…"
    autocomplete="off"
    value={faction.goal}
    oninput={({ currentTarget }) => draft.setGoal(currentTarget.value)}
  />
</label>
<p>
  {#if draft.maps.length}
    Its seat is
    <MapBlank
      label="Seat"
      kind="hex"
      places={faction.seat ? [faction.seat] : []}
      keyed={choices.places}
      empty="anywhere"
      onchange={([seat]) => draft.setSeat(seat ?? null)}
    />, and it holds
    <MapBlank
      label="Territory"
      kind="area"
      places={faction.territory}
      keyed={choices.places}
      empty="no hexes"
      onchange={(hexes) => (faction.territory = hexes)}
    />.
  {/if}
  Its resources are
  <ChosenWords
    label="Resources"
    value={String(faction.resources)}
    options={resources}
    onchoose={(count) => (faction.resources = Number(count))}
  />{#if others.length}, and its rival is
    <ChosenWords
      label="Rival"
      value={others.some(({ id }) => id === faction.rival) ? faction.rival : ''}
      options={rivals}
      onchoose={(id) => (faction.rival = id)}
    />{/if}.
</p>

<style>
  .name {
    font: 600 1.6rem/1.2 var(--font-display);
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    font: italic 1.2rem var(--font-display);
    white-space: nowrap;
  }

  label input {
    flex: 1;
  }
</style>
