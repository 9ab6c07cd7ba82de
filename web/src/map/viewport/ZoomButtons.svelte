<!-- @component The buttons that zoom and centre a map. -->
<script lang="ts">
  interface Props {
    /** What the centre button does, in words. */
    centre: string;
    onzoom: (steps: number) => void;
    oncentre: () => void;
  }

  let { centre, onzoom, oncentre }: Props = $props();
</script>

{#snippet control(name: string, drawing: string, onclick: () => void)}
  <button type="button" aria-label={name} title={name} {onclick}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d={drawing} /></svg>
  </button>
{/snippet}

<div class="controls">
  <div class="zoom">
    {@render control('Zoom in', 'M5 12h14M12 5v14', () => onzoom(1))}
    {@render control('Zoom out', 'M5 12h14', () => onzoom(-1))}
  </div>
  {@render control(centre, 'M12 2v5M12 17v5M2 12h5M17 12h5M12 12h0M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0', oncentre)}
</div>

<style>
  .controls {
    position: absolute;
    top: 10px;
    right: 10px;
    display: grid;
    gap: 1px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--line);
    box-shadow: var(--shadow);
    overflow: hidden;
  }

  .zoom {
    display: var(--zoom-buttons, contents);
  }

  button {
    display: grid;
    place-items: center;
    width: var(--tap);
    height: var(--tap);
    padding: 0;
    border: 0;
    border-radius: 0;
    background: var(--sheet);
    color: var(--ink);
    cursor: pointer;
    outline-offset: -3px;
    touch-action: manipulation;
  }

  button:hover {
    background: var(--raised);
  }

  svg {
    width: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
  }
</style>
