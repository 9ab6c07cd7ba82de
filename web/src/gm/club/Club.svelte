<!-- @component The Club tab: what goes on between games, a section at a time. -->
<script lang="ts">
  import type { Component } from 'svelte';

  import Reports from '../../club/Reports.svelte';
  import SectionedPage from '../SectionedPage.svelte';
  import Crier from './Crier.svelte';
  import Discord from './discord/Discord.svelte';
  import GmBoard from './GmBoard.svelte';

  const PAGES: Record<string, Component> = { 'The board': GmBoard, Reports, 'Town crier': Crier, Discord };
  const sections = Object.keys(PAGES).map((name) => ({ value: name, label: name }));
  let current = $state('The board');
</script>

<SectionedPage label="Sections" {sections} {current} onselect={(name) => (current = name)}>
  {#snippet page(name)}
    {const Page = $derived(PAGES[name])}
    <h2>{name}</h2>
    {#if Page}<Page />{/if}
  {/snippet}
</SectionedPage>
