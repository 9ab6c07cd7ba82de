<!-- @component The Board tab: expeditions or reports. Their code loads when they are first shown. -->
<script lang="ts">
  import OptionButtons from '../widgets/controls/OptionButtons.svelte';

  const PAGES = {
    Expeditions: () => import('../club/Board.svelte'),
    Reports: () => import('../club/Reports.svelte'),
  };
  const options = Object.keys(PAGES).map((name) => ({ value: name, label: name }));
  let shown = $state<keyof typeof PAGES>('Expeditions');
</script>

<div class="stack">
  <h2 class="unseen">The board</h2>
  <OptionButtons label="Show" {options} picked={[shown]} onpick={(name) => (shown = name as typeof shown)} />
  {#await PAGES[shown]() then { default: Page }}
    <Page />
  {:catch}
    <p role="alert">The board could not be loaded. <button onclick={() => location.reload()}>Try again</button></p>
  {/await}
</div>
