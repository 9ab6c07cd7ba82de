<!-- @component The World tab: a calendar of the groups and factions, and beside it what can be done with the chosen one. -->
<script lang="ts">
  import Earlier from '~icons/lucide/chevron-left';
  import Later from '~icons/lucide/chevron-right';
  import Plus from '~icons/lucide/plus';

  import { fetchLive } from '../../api/fetched.svelte';
  import { useViewer } from '../../api/viewer.svelte';
  import OptionButtons from '../../widgets/controls/OptionButtons.svelte';
  import Warning from '../../widgets/controls/Warning.svelte';
  import LivePanel from '../../widgets/panels/LivePanel.svelte';
  import { useWorkspace } from '../workspace.svelte';
  import Calendar from './Calendar.svelte';
  import { lastLikelyDay } from './factions/bars';
  import FactionForm from './factions/FactionForm.svelte';
  import FactionLane from './factions/FactionLane.svelte';
  import FactionPanel from './factions/FactionPanel.svelte';
  import WorldList from './WorldList.svelte';

  const DAY = 86_400;
  const WEEK = 7;
  const DAY_WIDTH = 104;
  const WEEK_WIDTH = 96;
  const NAME_WIDTH = 200;
  const SCALES = [
    { value: 'days', label: 'Days' },
    { value: 'weeks', label: 'Weeks' },
  ];

  const viewer = useViewer();
  const workspace = useWorkspace();
  const group = $derived(viewer.view.now?.group);
  const groups = $derived(viewer.view.now?.behind?.groups ?? []);
  const hasHexes = $derived(viewer.view.now?.behind?.maps.some(({ kind }) => kind === 'hex'));
  const factions = fetchLive(viewer, 'factions', () => ({}));
  const outlooks = $derived(factions.value ?? []);
  const chosen = $derived(outlooks.find(({ faction }) => faction.id === workspace.faction));

  let width = $state(0);
  const span = $derived(workspace.inWeeks && outlooks.length ? WEEK : 1);
  const fitting = $derived(Math.floor((width - NAME_WIDTH) / (span === 1 ? DAY_WIDTH : WEEK_WIDTH)));
  const columns = $derived(Math.min(21, Math.max(3, fitting)));
  const days = $derived(columns * span);
  const today = $derived(Math.floor((group?.clock ?? 0) / DAY) + 1);
  const latest = $derived(Math.floor(Math.max(...groups.map(({ clock }) => clock)) / DAY) + 1);
  /**
   * The first day shown. Until it is paged, the calendar shows the chosen group's day and as many later ones as fit.
   * In weeks, it leaves half of its room for what is to come.
   */
  let first = $derived(
    span === 1
      ? Math.max(1, Math.min(today - 1, latest - days + 2))
      : Math.max(0, Math.ceil(today / WEEK) - Math.ceil(columns / 2)) * WEEK + 1,
  );

  const fetched = fetchLive(viewer, 'lanes', () => (width ? { first_day: first, columns, span } : null));
  const shown = $derived(fetched.value);

  function chooseGroup(id: string): void {
    workspace.faction = null;
    viewer.switchTo({ group: id });
  }

  /** How many factions there were before a new one was saved, until that has arrived to be shown. */
  let countBefore = $state<number | null>(null);

  function showSaved(othersCount: number): void {
    if (workspace.editedFaction === '') countBefore = othersCount;
    workspace.editedFaction = null;
  }

  $effect(() => {
    const made = countBefore === null ? undefined : outlooks[countBefore];
    if (!made) return;
    countBefore = null;
    workspace.faction = made.faction.id;
    workspace.inWeeks = true;
  });
</script>

{#if workspace.editedFaction !== null && factions.value}
  {#key workspace.editedFaction}
    <FactionForm
      id={workspace.editedFaction}
      {outlooks}
      onsaved={showSaved}
      oncancel={() => (workspace.editedFaction = null)}
    />
  {/key}
{:else}
  <div class="world">
    <section class="stack scroll" aria-label="Calendar">
      <div class="spread" bind:clientWidth={width}>
        <h2>Who is where, and when</h2>
        <div class="row">
          {#if outlooks.length}
            <OptionButtons
              label="Scale"
              options={SCALES}
              picked={[span === 1 ? 'days' : 'weeks']}
              onpick={(scale) => (workspace.inWeeks = scale === 'weeks')}
            />
          {/if}
          <button disabled={first === 1} onclick={() => (first = Math.max(1, first - days))}>
            <Earlier aria-hidden="true" />Earlier
          </button>
          <button
            disabled={!shown || first + days > Math.max(shown.last_day, lastLikelyDay(outlooks))}
            onclick={() => (first += days)}
          >
            Later<Later aria-hidden="true" />
          </button>
        </div>
      </div>
      {#if fetched.problem}<Warning text={fetched.problem} />{/if}
      {#if shown}
        <Calendar {shown} {groups} chosen={chosen ? undefined : group?.id} onchoose={chooseGroup}>
          {#each outlooks as outlook, number (outlook.faction.id)}
            <FactionLane
              {outlook}
              {number}
              shown={{ first: shown.first_day, count: shown.dates.length * shown.span }}
              columns={shown.dates.length}
              today={latest}
              chosen={outlook === chosen}
              onchoose={() => (workspace.faction = outlook.faction.id)}
            />
          {/each}
        </Calendar>
        <div class="row">
          <button class="editing" onclick={() => workspace.startFaction()}>
            <Plus aria-hidden="true" />New faction
          </button>
          {#if !outlooks.length}<span class="soft small">
              Someone with a plan, who gets on with it week by week.
            </span>{/if}
        </div>
        {#if shown.at_home.length}
          <h3 class="eyebrow ruled">Waiting at home</h3>
          <ul aria-label="Waiting at home">
            {#each shown.at_home as { name, since } (name)}
              <li><b>{name}</b> <span class="soft small">since {since}</span></li>
            {/each}
          </ul>
        {/if}
      {/if}
      {#if shown?.lanes.length === 1 && !outlooks.length}
        <p class="aside">
          Many groups can share this world, each with its own date and map. What one brings home is there for the next.
        </p>
      {/if}
      {#if hasHexes}<WorldList title="Roamers" of="roamers" />{/if}
      <WorldList title="Leads" of="leads" />
    </section>
    {#if chosen}
      <section class="stack scroll beside" aria-label="Faction" style:--gap="0.6rem">
        {#key workspace.faction}<FactionPanel
            outlook={chosen}
            onedit={() => (workspace.editedFaction = workspace.faction)}
          />{/key}
      </section>
    {:else if group}
      <section class="stack scroll beside" aria-label="Groups and home">
        <div class="spread">
          <h2>{group.name}</h2>
          <button class="primary" onclick={() => (workspace.tab = 'Run')}>Play</button>
        </div>
        {#key group.id}<LivePanel slot="world" />{/key}
      </section>
    {/if}
  </div>
{/if}

<style>
  .world {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(19rem, 26vw, 26rem);
  }

  section {
    gap: var(--gap, 1rem);
    padding: 1.25rem 1.5rem 2rem;
  }

  .beside {
    padding-inline: 1rem;
    border-left: 1px solid var(--line);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 1.75rem;
  }

  b {
    font: 600 1.1rem var(--font-display);
  }

  @media (max-width: 700px) {
    .world {
      display: block;
      overflow-y: auto;
    }

    section {
      padding: 1rem;
      overflow-x: auto;
      overscroll-behavior: auto;
    }

    .spread {
      flex-wrap: wrap;
    }

    .beside {
      border-top: 1px solid var(--line);
      border-left: 0;
    }
  }
</style>
