<!-- @component Buttons that point at a place on every screen of the group. The GM can also pull their maps there. -->
<script lang="ts">
  import Pull from '~icons/lucide/focus';
  import Ping from '~icons/lucide/radio';

  import { useViewer } from '../../api/viewer.svelte';

  const { label }: { label: string } = $props();
  const viewer = useViewer();

  const point = (pull: boolean) => viewer.tap(() => viewer.command('ping', { label, pull }));
</script>

<button class="quiet small" title="Point at this place" aria-disabled={viewer.busy} onclick={() => point(false)}>
  <Ping aria-hidden="true" />Ping
</button>
{#if viewer.role === 'gm'}
  <button class="quiet small" title="Pull every map here" aria-disabled={viewer.busy} onclick={() => point(true)}>
    <Pull aria-hidden="true" />Pull
  </button>
{/if}

<style>
  button {
    flex: none;
    flex-direction: column;
    gap: 0;
    margin: -0.4rem -0.25rem;
    padding: 0 0.35rem;
    font-size: 0.76rem;
  }

  button > :global(svg) {
    font-size: 1rem;
  }
</style>
