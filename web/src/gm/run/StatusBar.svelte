<!-- @component The bar above the map: the clock, the group's readouts, and a tab for each group. -->
<script lang="ts">
  import type { GmOnly, Now } from '../../api/types';
  import Readouts from '../../widgets/panels/Readouts.svelte';
  import Clock from '../../widgets/status/Clock.svelte';
  import GroupTabs from './GroupTabs.svelte';

  const { now, behind }: { now: Now; behind: GmOnly } = $props();
</script>

{#if now.group}
  {const group = $derived(now.group)}
  <GroupTabs groups={behind.groups} shown={group} />
  <section aria-label="Status">
    <Clock {group} />
    <div class="facts small"><Readouts readouts={now.status.readouts} /></div>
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
</style>
