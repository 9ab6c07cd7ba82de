<!--
  @component
  The panel of the place picked on the map. Key it by `label`, so that Go never leads to an earlier pick.
-->
<script lang="ts">
  import { fetchLive } from '../../api/fetched.svelte';
  import { useViewer } from '../../api/viewer.svelte';
  import TitleBar from '../controls/TitleBar.svelte';
  import Warning from '../controls/Warning.svelte';
  import PingButtons from '../liveMap/PingButtons.svelte';
  import { hasEditing, withoutEditing } from '../offers/importance';
  import EditSwitch from './EditSwitch.svelte';
  import PanelView from './PanelView.svelte';

  const { label }: { label: string } = $props();
  const viewer = useViewer();
  const panel = fetchLive(viewer, 'look', () => ({ slot: 'place' as const, target: label }));
</script>

<section class="stack" aria-label="Selected place">
  <TitleBar title={panel.value?.title ?? label} onclose={() => (viewer.selected = null)}>
    <PingButtons {label} />
    {#if panel.value && hasEditing(panel.value)}<EditSwitch />{/if}
  </TitleBar>
  {#if panel.problem}<Warning text={panel.problem} />{/if}
  {#if panel.value}<PanelView panel={viewer.showsEditing ? panel.value : withoutEditing(panel.value)} place />{/if}
</section>

<style>
  section {
    gap: 0.55rem;
  }
</style>
