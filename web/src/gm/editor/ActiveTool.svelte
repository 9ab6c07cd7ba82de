<!-- @component The tool in hand: how to use it, its paints and its fields. Key it by the tool. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';

  import type { Marker, Paint, Tool } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import { css, DAY, followTheme } from '../../map/canvas/palette';
  import { kindOf } from '../../map/kinds';
  import { focusOnOpen } from '../../widgets/controls/focusOnOpen';
  import { argsOf, type Edits } from '../../widgets/fields/edits';
  import Fields from '../../widgets/fields/Fields.svelte';
  import Offers from '../../widgets/offers/Offers.svelte';
  import { useWorkspace } from '../workspace.svelte';

  const { tool }: { tool: Tool } = $props();
  const viewer = useViewer();
  const workspace = useWorkspace();

  let form: HTMLFormElement;
  let edits = $state.raw<Edits>(untrack(() => tool.paints[0]?.args ?? {}));
  /** The things that the last tap could have meant, until the GM says which. */
  let among = $state.raw<Marker[]>([]);
  let theme = $state.raw(DAY);
  const colours = $derived(viewer.view.map ? kindOf(viewer.view.map).paintColours(theme) : {});
  const isPicked = ({ args }: Paint) => Object.entries(args).every(([name, value]) => edits[name] === value);
  const picked = $derived(tool.paints.find(isPicked));

  async function use(pointed: Record<string, unknown>): Promise<void> {
    if (!form.reportValidity()) return;
    const args = { ...edits, ...argsOf(tool.offer, edits), ...pointed };
    const given = Object.fromEntries(Object.entries(args).filter(([, value]) => value !== null));
    const refusal = await viewer.act({ action: tool.offer.action, args: given });
    if (refusal) viewer.toastError(refusal.reason);
  }

  function useOn({ id }: Marker): void {
    among = [];
    void use({ feature: id });
  }

  onMount(() => followTheme((palette) => (theme = palette)));

  onMount(() => {
    const pen = (workspace.pen = {
      gesture: tool.gesture,
      kinds: tool.kinds,
      use,
      choose: (things: Marker[]) => (among = things),
    });
    return () => {
      if (workspace.pen === pen) workspace.pen = null;
    };
  });
</script>

<form class="stack" aria-label="{tool.offer.title} tool" bind:this={form} onsubmit={(event) => event.preventDefault()}>
  <p class="aside">{tool.hint}</p>
  {#if among.length}
    <div class="row small" role="group" aria-label="Which one?" {@attach focusOnOpen}>
      <strong>Which one?</strong>
      {#each among as thing (thing.id)}
        <button type="button" onclick={() => useOn(thing)}>{thing.name}</button>
      {/each}
    </div>
  {/if}
  {#if tool.paints.length}
    <div class="row small">
      {#each tool.paints as paint, index (index)}
        {const colour = $derived(colours[paint.look])}
        <button type="button" aria-pressed={paint === picked} onclick={() => (edits = { ...edits, ...paint.args })}>
          {#if colour}<span class="swatch" style:background={css(colour)}></span>{/if}{paint.label}
        </button>
      {/each}
    </div>
  {/if}
  <Fields fields={tool.offer.fields} {edits} onedit={(changed) => (edits = changed)} />
</form>
<Offers offers={[...(picked?.offers ?? []), ...tool.offers]} />

<style>
  form {
    gap: 0.5rem;
  }

  .row {
    gap: 0.25rem;
  }

  button {
    padding-inline: 0.55rem;
    border-radius: 2rem;
  }

  .swatch {
    width: 1.15rem;
    height: 1.15rem;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
  }
</style>
