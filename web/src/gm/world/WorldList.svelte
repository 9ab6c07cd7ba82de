<!-- @component A list on the World tab, of every lead or every roamer. -->
<script lang="ts">
  import LivePanel from '../../widgets/panels/LivePanel.svelte';

  const { title, of }: { title: string; of: 'leads' | 'roamers' } = $props();
</script>

<section class="stack" aria-label={title}>
  <h3 class="eyebrow ruled">{title}</h3>
  <LivePanel slot={of} />
</section>

<style>
  section {
    --grow: 0;
    flex: none;
    max-width: 60rem;
  }
</style>
