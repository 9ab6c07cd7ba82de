<!-- @component One of the icons that a rulebook may name. -->
<script lang="ts">
  import type { Icon } from '../../api/types';
  import { icons } from './icons';

  const { name }: { name: Icon } = $props();
  const Picture = $derived(icons[name]);
</script>

<span aria-hidden="true"><Picture /></span>

<style>
  span {
    display: inline-flex;
    flex: none;
  }
</style>
