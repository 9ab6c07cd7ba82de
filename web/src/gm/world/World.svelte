<!-- @component The World tab: a calendar of the groups, and beside it what can be done with the chosen one. -->
<script lang="ts">
  import Earlier from '~icons/lucide/chevron-left';
  import Later from '~icons/lucide/chevron-right';

  import { fetchLive } from '../../api/fetched.svelte';
  import { useViewer } from '../../api/viewer.svelte';
  import Warning from '../../widgets/controls/Warning.svelte';
  import LivePanel from '../../widgets/panels/LivePanel.svelte';
  import { useWorkspace } from '../workspace.svelte';
  import Calendar from './Calendar.svelte';

  const DAY = 86_400;
  const DAY_WIDTH = 104;
  const NAME_WIDTH = 200;

  const viewer = useViewer();
  const workspace = useWorkspace();
  const group = $derived(viewer.view.now?.group);
  const groups = $derived(viewer.view.now?.behind?.groups ?? []);

  let width = $state(0);
  const days = $derived(Math.min(21, Math.max(3, Math.floor((width - NAME_WIDTH) / DAY_WIDTH))));
  const today = $derived(Math.floor((group?.clock ?? 0) / DAY) + 1);
  const latest = $derived(Math.floor(Math.max(...groups.map(({ clock }) => clock)) / DAY) + 1);
  /**
   * The first day shown. Until it is paged, the calendar shows the chosen group's day and as many later ones as fit.
   */
  let first = $derived(Math.max(1, Math.min(today - 1, latest - days + 2)));

  const fetched = fetchLive(viewer, 'lanes', () => (width ? { first_day: first, days } : null));
  const shown = $derived(fetched.value);
</script>

<div class="world">
  <section class="stack scroll" aria-label="Calendar">
    <div class="spread" bind:clientWidth={width}>
      <h2>Who is where, and when</h2>
      <div class="row">
        <button disabled={first === 1} onclick={() => (first = Math.max(1, first - days))}>
          <Earlier aria-hidden="true" />Earlier
        </button>
        <button disabled={!shown || first + days > shown.last_day} onclick={() => (first += days)}>
          Later<Later aria-hidden="true" />
        </button>
      </div>
    </div>
    {#if fetched.problem}<Warning text={fetched.problem} />{/if}
    {#if shown}
      <Calendar {shown} {groups} chosen={group?.id} onchoose={(group) => viewer.switchTo({ group })} />
      {#if shown.at_home.length}
        <h3 class="eyebrow ruled">Waiting at home</h3>
        <ul aria-label="Waiting at home">
          {#each shown.at_home as { name, since } (name)}
            <li><b>{name}</b> <span class="soft small">since {since}</span></li>
          {/each}
        </ul>
      {/if}
    {/if}
    {#if shown?.lanes.length === 1}
      <p class="aside">
        Many groups can share this world, each with its own date and map. What one brings home is there for the next.
      </p>
    {/if}
  </section>
  {#if group}
    <section class="stack scroll beside" aria-label="Groups and home">
      <div class="spread">
        <h2>{group.name}</h2>
        <button class="primary" onclick={() => (workspace.tab = 'Run')}>Play</button>
      </div>
      {#key group.id}<LivePanel slot="world" />{/key}
    </section>
  {/if}
</div>

<style>
  .world {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(19rem, 26vw, 26rem);
  }

  section {
    gap: 1rem;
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
