<!-- @component The panel of the place where the group stands. -->
<script lang="ts">
  import type { Panel } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import { hasEditing, withoutEditing } from '../offers/importance';
  import EditSwitch from './EditSwitch.svelte';
  import PanelView from './PanelView.svelte';

  const { panel }: { panel: Panel } = $props();
  const viewer = useViewer();
</script>

<section class="stack" aria-label="Here">
  <header class="spread">
    <div>
      <p class="eyebrow">Here</p>
      <h2>{panel.title}</h2>
    </div>
    {#if hasEditing(panel)}<EditSwitch />{/if}
  </header>
  <PanelView panel={viewer.showsEditing ? panel : withoutEditing(panel)} place />
</section>
