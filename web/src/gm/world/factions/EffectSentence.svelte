<!-- @component One effect of a step, as a sentence with blanks. -->
<script lang="ts">
  import type { AddPlace, FactionChoices, StartRumour } from '../../../api/types';
  import ChosenWords from '../../../widgets/blanks/ChosenWords.svelte';
  import TypedWords from '../../../widgets/blanks/TypedWords.svelte';
  import { useFactionDraft } from './draft.svelte';
  import { type Effect, placeKinds } from './effects';
  import MapBlank from './MapBlank.svelte';

  const TRUTHS = [
    { value: 'true', label: 'true' },
    { value: 'half', label: 'half true' },
    { value: 'false', label: 'false' },
  ];
  const FATES = [
    { value: '', label: 'changes' },
    { value: 'ruined', label: 'is left in ruins' },
  ];

  const { shown, choices, onedit }: { shown: Effect; choices: FactionChoices; onedit: (to: Effect) => void } = $props();
  const draft = useFactionDraft();
  const keyed = $derived(choices.places);

  /** Edits the effect, whose kind the markup has already told. */
  const edit = <E extends Effect>(of: E, changes: Partial<E>) => onedit({ ...of, ...changes });
  const percentOf = (typed: string) => Number(typed.replace(/\D/g, ''));
</script>

{#snippet place(of: Effect & { feature: string }, onlyTowns: boolean)}
  {const options = $derived(
    keyed
      .filter(({ id, settlement }) => settlement || !onlyTowns || id === of.feature)
      .map(({ id, name, at }) => ({ value: id, label: `${name} (${at.label})` })),
  )}
  {const isGone = $derived(!keyed.some(({ id }) => id === of.feature))}
  <ChosenWords
    label="Place"
    value={of.feature}
    {options}
    words={isGone ? 'a place that has gone' : undefined}
    faulty={isGone}
    onchoose={(feature) => edit(of, { feature })}
  />
{/snippet}

{#snippet found(of: Effect & { text: string }, placeholder: string)}
  Those who come find:
  <TypedWords long label="What is found" value={of.text} {placeholder} oninput={(text) => edit(of, { text })} />
{/snippet}

{#if shown.kind === 'rumour'}
  A <ChosenWords
    label="Truth"
    value={shown.truth || 'true'}
    options={TRUTHS}
    onchoose={(truth) => edit(shown, { truth: truth as StartRumour['truth'] })}
  /> rumour
  {#if draft.maps.length}points to
    <MapBlank
      label="Where the rumour points"
      kind="hex"
      places={shown.at ? [shown.at] : []}
      {keyed}
      empty="nowhere"
      onchange={([at]) => edit(shown, { at: at ?? null })}
    />:{:else}goes round:{/if}
  <TypedWords
    long
    required
    label="Rumour"
    value={shown.text}
    placeholder="what people are saying"
    oninput={(text) => edit(shown, { text })}
  />
{:else if shown.kind === 'take'}
  It takes
  <MapBlank
    label="Hexes taken"
    kind="area"
    places={shown.hexes}
    {keyed}
    empty="no hexes yet"
    onchange={(hexes) => edit(shown, { hexes })}
  />.
{:else if shown.kind === 'change'}
  {@render place(shown, false)}
  <ChosenWords
    label="What becomes of it"
    value={shown.ruined ? 'ruined' : ''}
    options={FATES}
    onchoose={(fate) => edit(shown, { ruined: fate === 'ruined' })}
  />, and is called
  <TypedWords label="New name" value={shown.name} placeholder="as before" oninput={(name) => edit(shown, { name })} />.
  {@render found(shown, 'what they did before')}
{:else if shown.kind === 'add'}
  A new <ChosenWords
    label="Kind of place"
    value={shown.icon}
    options={placeKinds(shown.icon)}
    onchoose={(icon) => edit(shown, { icon: icon as AddPlace['icon'] })}
  /> called
  <TypedWords
    required
    label="Name of the place"
    value={shown.name}
    placeholder="its name"
    oninput={(name) => edit(shown, { name })}
  /> stands at
  <MapBlank
    label="Where the place stands"
    kind="hex"
    places={[shown.at]}
    {keyed}
    empty=""
    onchange={([at]) => at && edit(shown, { at })}
  />.
  {@render found(shown, 'words to read aloud')}
{:else if shown.kind === 'encounters'}
  Travellers in <ChosenWords
    label="Where"
    value={shown.region}
    options={['', ...choices.regions].map((value) => ({ value, label: value || 'its territory' }))}
    onchoose={(region) => edit(shown, { region })}
  />
  <ChosenWords
    label="What is met"
    value={shown.table}
    options={[
      { value: '', label: 'may meet' },
      ...choices.tables.map((each) => ({ ...each, label: `roll on ${each.label}` })),
    ]}
    words={shown.table && !choices.tables.some(({ value }) => value === shown.table)
      ? 'roll on a table that has gone'
      : undefined}
    onchoose={(table) => edit(shown, { table, met: '' })}
  />
  {#if !shown.table}
    <TypedWords
      long
      required
      label="Encounter"
      value={shown.met}
      placeholder="2d4 riders, taking names"
      oninput={(met) => edit(shown, { met })}
    />
  {/if}
{:else if shown.kind === 'prices'}
  Prices in {@render place(shown, true)} go to
  <TypedWords
    required
    inputmode="numeric"
    label="Percentage"
    value={String(shown.percent || '')}
    oninput={(typed) => edit(shown, { percent: percentOf(typed) })}
  />% of the usual.
{:else}
  A roamer sets out from
  <MapBlank
    label="The roamer’s round"
    kind="route"
    places={shown.route}
    {keyed}
    empty="nowhere yet"
    onchange={(route) => edit(shown, { route })}
  /> and back:
  <TypedWords
    long
    required
    label="Roamer"
    value={shown.name}
    placeholder="who, such as 2d6 raiders"
    oninput={(name) => edit(shown, { name })}
  />
{/if}
