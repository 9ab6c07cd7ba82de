<!-- @component The character's sheet, the packs, the journal and the recap. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { Now } from '../api/types';
  import Code from '../widgets/Code.svelte';
  import Log from '../widgets/Log.svelte';
  import Looked from '../widgets/Looked.svelte';
  import Picks from '../widgets/Picks.svelte';
  import RecapView from '../widgets/RecapView.svelte';
  import ThemeToggle from '../widgets/ThemeToggle.svelte';

  const { now, code, children }: { now: Now; code?: string | null; children: Snippet } = $props();

  const PARTS = ['Sheet', 'Packs', 'Journal', 'Recap'].map((part) => ({ value: part, label: part }));
  let part = $state('Sheet');
</script>

<section class="stack" aria-label="Me">
  <h2 class="unseen">Me</h2>
  <Picks label="Show" options={PARTS} picked={[part]} onpick={(picked) => (part = picked)} />
  {#if part === 'Sheet'}
    <Looked slot="character" target={now.me ?? ''} />
    <div class="spread ruled">{@render children()}<ThemeToggle /></div>
    {#if code}<p class="soft small">Your rejoin code is <Code {code} />. It gets this seat back on any device.</p>{/if}
  {:else if part === 'Packs'}
    <Looked slot="packs" />
  {:else if part === 'Journal'}
    <Log />
  {:else}
    <RecapView />
  {/if}
</section>
