<!-- @component The first tab at home: the settlement, who last came back, the leads, and the shop. -->
<script lang="ts">
  import type { AtHome, Now } from '../../api/types';
  import OptionButtons from '../../widgets/controls/OptionButtons.svelte';
  import NoteView from '../../widgets/notes/NoteView.svelte';
  import LivePanel from '../../widgets/panels/LivePanel.svelte';
  import LeadList from '../LeadList.svelte';
  import OutingButton from './OutingButton.svelte';

  const { now, home, onread }: { now: Now; home: AtHome; onread: (outing: string) => void } = $props();

  const PARTS = ['News', 'Shop'].map((part) => ({ value: part, label: part }));
  let part = $state('News');

  const latest = $derived(home.outings[0]);
  const town = $derived(now.status.cards[0]);
</script>

<section class="stack" aria-label="Home">
  <div>
    <p class="eyebrow">At home · {now.group?.date}</p>
    <h2>{town?.title ?? now.campaign}</h2>
  </div>
  {#if town}<OptionButtons label="Show" options={PARTS} picked={[part]} onpick={(picked) => (part = picked)} />{/if}
  {#if town && part === 'Shop'}
    <LivePanel slot="shop" />
  {:else}
    {#if town?.text_note}<div class="aside aloud"><NoteView note={town.text_note} /></div>{/if}
    <h3 class="eyebrow">Last to come home</h3>
    {#if latest}
      <div class="boxed-list"><OutingButton outing={latest} onclick={() => onread(latest.id)} /></div>
    {:else}
      <p class="soft">Nobody yet. The map grows as groups come back.</p>
    {/if}
    <LeadList most={8} />
  {/if}
</section>

<style>
  h2 {
    font-size: 1.9rem;
    line-height: 1.05;
  }

  h3 {
    margin: 0.35rem 0 -0.4rem;
  }

  .aloud {
    --stress: normal;
    color: var(--ink);
  }
</style>
