<!-- @component Above the map: the clock, how the group stands, and which group and map are shown. -->
<script lang="ts">
  import type { Behind, Now } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Clock from '../../widgets/Clock.svelte';
  import Readouts from '../../widgets/Readouts.svelte';
  import GroupTabs from './GroupTabs.svelte';

  const { now, behind }: { now: Now; behind: Behind } = $props();
  const viewer = useViewer();
</script>

{#if now.group}
  {const group = $derived(now.group)}
  <GroupTabs groups={behind.groups} shown={group} />
  <section aria-label="Status">
    <Clock {group} />
    <div class="facts small"><Readouts readouts={now.status.readouts} /></div>
    {#if behind.maps.length > 1}
      <select
        aria-label="Map"
        value={viewer.view.map?.id}
        onchange={(event) => viewer.turnTo({ group: group.id, map: event.currentTarget.value })}
      >
        {#each behind.maps as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    {/if}
  </section>
{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem 1.25rem;
    min-height: 2.9rem;
    padding: 0.25rem 1rem;
    border-bottom: 1px solid var(--line);
  }

  .facts {
    flex: 1 1 12rem;
  }

  select {
    max-width: 10.5rem;
  }
</style>
