<!-- @component What a drag over the map will paint. -->
<script lang="ts">
  import type { Behind, HexView, SquareView } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Picks from '../../widgets/Picks.svelte';
  import { useWorkspace, type Paint } from '../workspace.svelte';

  const { behind }: { behind: Behind } = $props();
  const { view } = useViewer();
  const workspace = useWorkspace();
  const { layer, value } = $derived(workspace.paint);

  const FOGS: HexView['fog'][] = ['seen', 'visited', 'unknown'];
  // prettier-ignore
  const GROUNDS: SquareView['ground'][] = [
    'floor', 'difficult', 'shallow water', 'deep water', 'pit', 'lava', 'whirlpool', 'ice', 'snow',
  ];
  const HINTS = {
    fog: 'Drag over the map to set what the group knows of each place.',
    terrain: 'Drag over the map to paint this terrain.',
    region: 'Drag over the map to add places to this region. With no name, they belong to none.',
  };
  const palettes: Partial<Record<Paint['layer'], string[]>> = $derived(
    {
      hex: { fog: FOGS, terrain: behind.terrains, region: behind.regions },
      square: { fog: ['seen', 'unknown'], terrain: GROUNDS },
      zone: { fog: ['seen', 'visited', 'unknown'] },
    }[view.map?.kind ?? 'hex'],
  );

  // The paint may have been mixed for a map of another kind.
  $effect(() => {
    const palette = palettes[layer];
    if (!palette) take('fog');
    else if (layer !== 'region' && !palette.includes(value)) take(layer);
  });

  const options = (values: string[]) =>
    values.map((value) => ({ value, label: value.charAt(0).toUpperCase() + value.slice(1) }));
  const dip = (value: string) => (workspace.paint = { layer, value });

  function take(picked: string): void {
    const layer = picked as Paint['layer'];
    workspace.paint = { layer, value: palettes[layer]?.[0] ?? '' };
  }
</script>

{#if Object.keys(palettes).length > 1}<Picks
    label="Paint"
    options={options(Object.keys(palettes))}
    picked={[layer]}
    onpick={take}
  />{/if}
<p class="aside">{HINTS[layer]}</p>
<div class="row">
  {#each options(palettes[layer] ?? []) as option (option.value)}
    <button aria-pressed={option.value === value} onclick={() => dip(option.value)}>{option.label}</button>
  {/each}
</div>
{#if layer === 'region'}
  <label class="spread">Name <input {value} oninput={(event) => dip(event.currentTarget.value)} /></label>
{/if}
