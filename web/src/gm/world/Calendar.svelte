<!-- @component A calendar with days across and groups down, and a ribbon over the days that each group has lived. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { GroupView, Lanes, Stop } from '../../api/types';
  import Icon from '../../widgets/controls/Icon.svelte';
  import { lagOf } from './lag';

  interface Props {
    shown: Lanes;
    groups: GroupView[];
    chosen: string | undefined;
    onchoose: (group: string) => void;
    /** Further rows, under the groups'. */
    children: Snippet;
  }

  const { shown, groups, chosen, onchoose, children }: Props = $props();
  const days = $derived(
    shown.dates.map((date, index) => ({ day: shown.first_day + index * shown.span, words: date.split(', ') })),
  );

  const named = (stop: Stop | undefined) => (stop ? stop.name || stop.label : 'On no map');

  /** A round trip is told by its halfway point. */
  const wayOf = (stops: Stop[]) =>
    named(stops[0]) === named(stops.at(-1))
      ? `by ${named(stops[Math.floor(stops.length / 2)])}`
      : `from ${named(stops[0])}`;
</script>

<table>
  <thead>
    <tr>
      <th scope="col" class="who"><span class="unseen">Group</span></th>
      {#each days as { day, words } (day)}
        <th scope="col">{words[0]}<span class="soft small">{words[1] ?? ''}</span></th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each shown.lanes as lane (lane.id)}
      {const group = $derived(groups.find(({ id }) => id === lane.id))}
      <tr class={{ chosen: lane.id === chosen, ended: lane.ended }}>
        <th scope="row">
          <button class="quiet" disabled={!group} aria-current={lane.id === chosen} onclick={() => onchoose(lane.id)}>
            <span class="name">{lane.name}</span>
            <span class="soft small">{lane.ended ? 'no longer a group' : lane.members.join(', ') || 'nobody yet'}</span>
            {#if group && lagOf(group, groups)}<span class="lag small">{lagOf(group, groups)}</span>{/if}
            {#if !lane.days.length}<span class="soft small">Now on day {lane.last_day}</span>{/if}
          </button>
        </th>
        {#each days as { day } (day)}
          {const lived = $derived(lane.days.find((each) => each.day === day))}
          <td>
            {#if lived}
              {const { stops, weather, until } = $derived(lived)}
              <div class={['ribbon', { last: until }]} title={stops.map(named).join(' → ')}>
                <b>{named(stops.at(-1))}</b>
                {#if stops.length > 1}<span class="small">{wayOf(stops)}</span>{/if}
                {#if shown.span === 1}<span class="soft small">{weather}</span>{/if}
                {#if until}<span class="now small">
                    <Icon name={lane.ended ? 'stop' : 'flag'} />{shown.span === 1 ? until : `day ${lane.last_day}`}
                  </span>{/if}
              </div>
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
    {@render children()}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    table-layout: fixed;
    border-collapse: collapse;
  }

  .who {
    width: 200px;
  }

  @media (max-width: 700px) {
    table {
      min-width: 29rem;
    }

    .who {
      width: 8.75rem;
    }
  }

  thead th {
    padding: 0.3rem 0.5rem;
    font: 600 1.05rem/1.2 var(--font-display);
    text-align: left;
    vertical-align: top;
  }

  thead .small {
    display: block;
    font-family: var(--font-text);
    font-weight: 400;
  }

  tbody tr {
    border-block: 1px solid var(--line);
  }

  td {
    padding: 0.45rem 0;
    border-left: 1px dotted var(--line-strong);
    background: var(--paper);
  }

  button {
    display: grid;
    justify-content: stretch;
    gap: 0;
    width: 100%;
    font-weight: 400;
    text-align: left;
  }

  button:disabled {
    opacity: 1;
  }

  .chosen th {
    box-shadow: inset 3px 0 var(--accent);
  }

  .name {
    overflow-wrap: anywhere;
    font: 600 1.15rem/1.2 var(--font-display);
  }

  .lag {
    color: var(--warn);
    font-weight: 600;
  }

  .ribbon {
    --edge: var(--line-strong);
    display: flex;
    flex-direction: column;
    height: 5.6rem;
    margin-inline: -1px 0;
    padding: 0.3rem 0.5rem;
    border-block: 2px solid var(--edge);
    background: var(--raised);
    line-height: 1.2;
  }

  .ribbon > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .chosen .ribbon {
    --edge: var(--accent);
    background: var(--accent-pale);
  }

  .ended .ribbon {
    border-style: dashed none;
    background: var(--sheet);
  }

  .ribbon.last {
    margin-right: 0.3rem;
    border-right: 2px solid var(--edge);
    border-radius: 0 1.1rem 1.1rem 0;
  }

  .now {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    margin-top: auto;
    font-weight: 600;
  }
</style>
