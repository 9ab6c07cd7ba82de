<!-- @component The panel of the place where the group stands. -->
<script lang="ts">
  import type { Panel } from '../../api/types';
  import PanelView from './PanelView.svelte';

  const { panel }: { panel: Panel } = $props();
</script>

<section class="stack" aria-label="Here">
  <header>
    <p class="eyebrow">Here</p>
    <h2>{panel.title}</h2>
  </header>
  <PanelView {panel} cardsFirst />
</section>
