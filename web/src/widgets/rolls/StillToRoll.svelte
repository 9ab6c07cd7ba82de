<!-- @component A line that names those who are still to roll, if anyone is. -->
<script lang="ts">
  import { useViewer } from '../../api/viewer.svelte';
  import Icon from '../controls/Icon.svelte';

  const { view } = useViewer();
  const names = $derived(view.now?.to_roll ?? []);
</script>

{#if names.length}
  <p><Icon name="dice" /><span>Still to roll: <b>{names.join(', ')}</b></span></p>
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    padding: 0.35em 0.9em;
    background: var(--sunk);
  }
</style>
