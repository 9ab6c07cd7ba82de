<!-- @component A small view of one of the campaign's maps, on which the GM picks places for a form. -->
<script lang="ts">
  import { Fetched } from '../../api/fetched.svelte';
  import { byKey } from '../../api/view.svelte';
  import { useViewer } from '../../api/viewer.svelte';
  import { kindOf } from '../../map/kinds';

  interface Props {
    map: string;
    /** The labels picked so far. Several are joined by a line, in order. */
    picked: string[];
    onpick: (label: string) => void;
  }

  const { map, picked, onpick }: Props = $props();
  const viewer = useViewer();
  const loading = import('../../map/MapView.svelte');

  const of = $derived(map);
  const fetched = new Fetched(() => (of ? () => viewer.ask('map/whole', { of }) : null));
  const whole = $derived(fetched.value);
  const chunks = $derived(byKey(whole?.chunks ?? []));
  const isOnMap = (label: string) => whole && kindOf(whole.map).groundAt(chunks, label);
</script>

{#if whole}
  <div class="picker" role="group" aria-label="Pick on {whole.map.name}">
    {#await loading then { default: MapView }}
      <MapView
        map={whole.map}
        {chunks}
        markers={whole.markers}
        tokens={[]}
        selected={picked.filter(isOnMap).at(-1) ?? null}
        route={picked.filter(isOnMap)}
        mode="gm"
        tile={(level, x, y) => viewer.ask('tile', { level, x, y, map: whole.map.id })}
        onpick={(label) => isOnMap(label) && onpick(label)}
      />
    {:catch}<p role="alert">The map could not be loaded.</p>{/await}
  </div>
{/if}

<style>
  .picker {
    height: 17rem;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
</style>
