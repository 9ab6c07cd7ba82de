<!--
  @component
  The panel of the place picked on the map. Key it by `label`, so that Go never leads to an earlier pick.
-->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';

  import { fetchLive } from '../../api/fetched.svelte';
  import { useViewer } from '../../api/viewer.svelte';
  import TitleBar from '../controls/TitleBar.svelte';
  import Warning from '../controls/Warning.svelte';
  import PingButtons from '../liveMap/PingButtons.svelte';
  import { hasEditing, withoutEditing } from '../offers/importance';
  import EditSwitch from './EditSwitch.svelte';
  import PanelView from './PanelView.svelte';

  /** `children` go above the panel's own cards. */
  const { label, children }: { label: string; children?: Snippet } = $props();
  const viewer = useViewer();
  const panel = fetchLive(viewer, 'look', () => ({ slot: 'place' as const, target: label }));
  /** A place that a link or a search led to is there to be read, and one tapped on the map to be gone to. */
  const reading = untrack(() => viewer.pulled?.label === label);
  const landmarks = $derived(
    viewer.view.map?.kind === 'hex' && !reading ? viewer.view.markers.filter((each) => each.label === label) : [],
  );
</script>

<section class="stack" aria-label="Selected place">
  <TitleBar title={panel.value?.title ?? label} onclose={() => (viewer.selected = null)}>
    {#if !viewer.view.now?.home}<PingButtons {label} />{/if}
    {#if panel.value && hasEditing(panel.value)}<EditSwitch />{/if}
  </TitleBar>
  {#if landmarks.length}<p>{landmarks.map(({ name }) => name).join(' · ')}</p>{/if}
  {@render children?.()}
  {#if panel.problem}<Warning text={panel.problem} />{/if}
  {#if panel.value}<PanelView
      panel={viewer.showsEditing ? panel.value : withoutEditing(panel.value)}
      place
      {reading}
    />{/if}
</section>

<style>
  section {
    gap: 0.55rem;
  }

  p {
    margin-top: -0.4rem;
    color: var(--accent);
    font: 600 1.15rem/1.2 var(--font-display);
  }
</style>
