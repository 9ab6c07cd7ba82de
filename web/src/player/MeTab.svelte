<!-- @component The character's sheet, the packs and the journal. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { Now } from '../api/types';

  import Log from '../widgets/Log.svelte';
  import Looked from '../widgets/Looked.svelte';
  import Picks from '../widgets/Picks.svelte';
  import ThemeToggle from '../widgets/ThemeToggle.svelte';

  const { now, children }: { now: Now; children: Snippet } = $props();

  const PARTS = ['Sheet', 'Packs', 'Journal'].map((part) => ({ value: part, label: part }));
  let part = $state('Sheet');
</script>

<section class="stack" aria-label="Me">
  <h2 class="unseen">Me</h2>
  <Picks label="Show" options={PARTS} picked={[part]} onpick={(picked) => (part = picked)} />
  {#if part === 'Sheet'}
    <Looked slot="character" target={now.me ?? ''} />
    <div class="spread foot">{@render children()}<ThemeToggle /></div>
  {:else if part === 'Packs'}
    <Looked slot="packs" />
  {:else}
    <Log />
  {/if}
</section>

<style>
  .foot {
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }
</style>
