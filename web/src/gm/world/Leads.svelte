<!-- @component Every lead on the World tab, with its truth and who has heard it. -->
<script lang="ts">
  import LivePanel from '../../widgets/panels/LivePanel.svelte';
</script>

<section class="stack" aria-label="Leads">
  <h3 class="eyebrow ruled">Leads</h3>
  <LivePanel slot="leads" />
</section>

<style>
  section {
    --grow: 0;
    flex: none;
    max-width: 60rem;
  }
</style>
