<!-- @component A banner over a map that says whose turn it is in a fight. -->
<script lang="ts">
  import { useViewer } from '../../api/viewer.svelte';
  import Icon from '../controls/Icon.svelte';
  import Readouts from '../panels/Readouts.svelte';

  const { view } = useViewer();
  const cards = $derived(view.now?.status.cards.filter((card) => card.kind === 'turn') ?? []);
</script>

{#each cards as { id, icon, title, badge, readouts } (id)}
  <div role="status" aria-label="Turn">
    <p><Icon name={icon} /><b>{title}</b> <span class="soft">{badge}</span></p>
    <Readouts {readouts} brief />
  </div>
{/each}

<style>
  div {
    padding: 0.2em 0.6em;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--sheet);
    box-shadow: var(--shadow);
  }

  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.4em;
  }
</style>
