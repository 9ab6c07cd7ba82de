<!-- @component The tools that work on the map itself, laid on its corner. -->
<script lang="ts">
  import Brush from '~icons/lucide/brush';
  import Cloud from '~icons/lucide/cloud-fog';

  import DrawerButton from '../DrawerButton.svelte';
</script>

<div class="row small">
  <DrawerButton drawer={{ kind: 'fog' }}><Cloud aria-hidden="true" />Fog</DrawerButton>
  <DrawerButton drawer={{ kind: 'editor' }}><Brush aria-hidden="true" />Edit map</DrawerButton>
</div>

<style>
  div {
    position: absolute;
    top: 10px;
    left: 10px;
    gap: 0.3rem;
    border-radius: var(--radius);
    box-shadow: var(--shadow);
  }
</style>
