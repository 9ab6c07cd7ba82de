<!-- @component A form for what a table is rolled for, and the terrains, regions, sites and hexes where it applies. -->
<script lang="ts">
  import type { Attachment, TableUse } from '../../../api/types';
  import { useViewer } from '../../../api/viewer.svelte';
  import { kindOf } from '../../../map/kinds';
  import OptionButtons from '../../../widgets/controls/OptionButtons.svelte';

  interface Props {
    use: TableUse;
    terrains: string[];
    regions: string[];
    seasons: string[];
    onchange: (use: TableUse) => void;
  }

  const PURPOSES = [
    { value: 'encounters', label: 'Encounters' },
    { value: 'weather', label: 'Weather' },
    { value: 'other', label: 'Rolling by hand' },
  ];

  const { use, terrains, regions, seasons, onchange }: Props = $props();
  const { view } = useViewer();
  const maps = $derived(view.now?.behind?.maps ?? []);
  const overland = $derived(maps.filter((map) => kindOf(map).overland));
  const sites = $derived(maps.filter((map) => !kindOf(map).overland).map(({ name }) => name));

  const named = (kind: Attachment['kind']) => use.attached.filter((one) => one.kind === kind).map(({ name }) => name);
  const choices = $derived([
    { kind: 'terrain', title: 'In these terrains', names: terrains },
    { kind: 'region', title: 'In these regions', names: [...new Set([...regions, ...named('region')])] },
    { kind: 'site', title: 'In these sites', names: sites },
    { kind: 'anywhere', title: 'Elsewhere', names: [''] },
  ] as const);
  /** What has been typed for each map, which is kept as it is while more is typed. */
  let typed = $state<Record<string, string>>({});

  function toggle(kind: Attachment['kind'], name: string): void {
    const others = use.attached.filter((one) => one.kind !== kind || one.name !== name);
    const attached = others.length < use.attached.length ? others : [...others, { kind, name, map: '' }];
    onchange({ ...use, attached });
  }

  function hexesOn(map: string): string {
    const own = use.attached.filter((one) => one.kind === 'hex' && one.map === map);
    return typed[map] ?? own.map(({ name }) => name).join(', ');
  }

  function setHexes(map: string, text: string): void {
    typed[map] = text;
    const hexes = (text.match(/[^\s,;]+/g) ?? []).map((name): Attachment => ({ kind: 'hex', name, map }));
    onchange({ ...use, attached: [...use.attached.filter((one) => one.kind !== 'hex' || one.map !== map), ...hexes] });
  }
</script>

<h3 class="eyebrow">Used for</h3>
<OptionButtons
  label="Used for"
  options={PURPOSES}
  picked={[use.purpose]}
  onpick={(purpose) => onchange({ ...use, purpose: purpose as TableUse['purpose'] })}
/>
{#if use.purpose !== 'other'}
  {#each choices.filter(({ names }) => names.length) as { kind, title, names } (kind)}
    <h3 class="eyebrow">{title}</h3>
    <OptionButtons
      many
      label={title}
      options={names.map((name) => ({ value: name, label: name || 'Wherever no other applies' }))}
      picked={named(kind)}
      onpick={(name) => toggle(kind, name)}
    />
  {/each}
  {#each overland as { id, name } (id)}
    <label class="spread">
      In these hexes{overland.length > 1 ? ` of ${name}` : ''}
      <input
        placeholder="0302, 0303"
        value={hexesOn(name)}
        oninput={(event) => setHexes(name, event.currentTarget.value)}
      />
    </label>
  {/each}
  <div class="row">
    <select
      aria-label="When"
      value={use.when}
      onchange={(event) => onchange({ ...use, when: event.currentTarget.value as TableUse['when'] })}
    >
      <option value="always">Day and night</option>
      <option value="day">By day</option>
      <option value="night">At night</option>
    </select>
    <select
      aria-label="Season"
      value={use.season}
      onchange={(event) => onchange({ ...use, season: event.currentTarget.value })}
    >
      <option value="">All year</option>
      {#each seasons as season (season)}<option value={season}>In {season}</option>{/each}
    </select>
  </div>
{/if}

<style>
  input {
    flex: 1;
  }
</style>
