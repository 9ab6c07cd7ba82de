<!-- @component The margin beside the TV's map: where and when, what has just happened, and how the group fares. -->
<script lang="ts">
  import type { GroupView, Now } from '../api/types';
  import { useViewer } from '../api/viewer.svelte';
  import LatestLine from '../widgets/log/LatestLine.svelte';
  import Readouts from '../widgets/panels/Readouts.svelte';
  import Clock from '../widgets/status/Clock.svelte';
  import HealthBar from '../widgets/status/HealthBar.svelte';

  /** It runs `across` the top of a TV that is turned sideways. */
  const { now, group, across }: { now: Now; group: GroupView; across: boolean } = $props();
  const { view } = useViewer();
  const players = $derived(group.members.filter(({ kind }) => kind === 'player'));
  const about = $derived(view.map?.name !== now.place_name && view.map?.name);
</script>

<div class={['margin', { across }]}>
  <header>
    {#if about}<p class="eyebrow">{about}</p>{/if}
    <h1>{now.place_name || now.campaign}</h1>
    <Clock {group} />
  </header>
  <div class="facts"><Readouts readouts={now.status.readouts} /></div>
  <div class="latest">
    {#if view.latest}<LatestLine line={view.latest} />{/if}
  </div>
  <ul aria-label="The group">
    {#each players as member (member.id)}
      <li class="spread"><span class="name">{member.name}</span><HealthBar {member} /></li>
    {/each}
  </ul>
</div>

<style>
  .margin {
    display: flex;
    flex-direction: column;
    gap: 0.7em;
    height: 100%;
    padding: 1.2em;
    border-right: 1px solid var(--line-strong);
    background: var(--sheet);
  }

  .eyebrow {
    font-size: 0.65em;
  }

  h1 {
    margin-bottom: 0.2em;
    font-size: 2em;
    line-height: 1;
  }

  header :global([role='timer']) {
    flex-wrap: wrap;
    row-gap: 0;
  }

  .facts {
    font-size: 0.9em;
  }

  /* Words that do not fit fade out, since nobody can scroll a TV. */
  .latest {
    flex: 1;
    min-height: 0;
    padding-top: 0.7em;
    overflow: hidden;
    border-top: 1px solid var(--line);
    font: italic 1.1em/1.3 var(--font-display);
    font-variant-numeric: lining-nums;
    -webkit-mask-image: linear-gradient(to top, transparent, black 1.5em);
    mask-image: linear-gradient(to top, transparent, black 1.5em);
  }

  ul {
    --bar-length: 3em;
    --bar-height: 0.35em;
    --count-size: 0.9em;
    padding-top: 0.6em;
    border-top: 1px solid var(--line);
  }

  .across {
    display: grid;
    grid-template: 'place latest group' auto 'facts latest group' minmax(0, 1fr) / 2fr 2fr 1.6fr;
    column-gap: 1.2em;
    overflow: hidden;
    border-right: 0;
    border-bottom: 1px solid var(--line-strong);
  }

  .across .facts {
    grid-area: facts;
  }

  .across .latest {
    grid-area: latest;
  }

  .across ul {
    grid-area: group;
    min-width: 0;
  }

  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
