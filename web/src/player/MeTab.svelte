<!-- @component The Me tab: the character's sheet, the packs, the journal and the recap. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { Now } from '../api/types';
  import OptionButtons from '../widgets/controls/OptionButtons.svelte';
  import Log from '../widgets/log/Log.svelte';
  import RecapView from '../widgets/log/RecapView.svelte';
  import LivePanel from '../widgets/panels/LivePanel.svelte';

  const { now, children }: { now: Now; children: Snippet } = $props();

  const PARTS = ['Sheet', 'Packs', 'Journal', 'Recap'].map((part) => ({ value: part, label: part }));
  let part = $state('Sheet');
</script>

<section class="stack" aria-label="Me">
  <h2 class="unseen">Me</h2>
  <OptionButtons label="Show" options={PARTS} picked={[part]} onpick={(picked) => (part = picked)} />
  {#if part === 'Sheet'}
    <LivePanel slot="character" target={now.me ?? ''} />
    {@render children()}
  {:else if part === 'Packs'}
    <LivePanel slot="packs" />
  {:else if part === 'Journal'}
    <Log />
  {:else}
    <RecapView />
  {/if}
</section>
