<!-- @component Small facts in a line. `brief` leaves each label to its icon. -->
<script lang="ts">
  import Alert from '~icons/lucide/triangle-alert';

  import type { Readout } from '../../api/types';
  import Icon from '../controls/Icon.svelte';
  import GaugeBar from './GaugeBar.svelte';

  const { readouts, brief = false }: { readouts: Readout[]; brief?: boolean } = $props();
</script>

{#if readouts.length}
  <span class="readouts">
    {#each readouts as { icon, label, text, warn, gauge }, index (index)}
      <span class={['readout', { warn, 'with-bar': gauge && !brief }]} title={brief ? label : undefined}>
        <span class="icon"><Icon name={icon} /></span>
        {#if gauge}<GaugeBar {gauge} short={brief} />{/if}
        <span class="words"><span class={['label', { soft: !warn, unseen: brief && text }]}>{label}</span> {text}</span>
        {#if warn}<span class="icon" role="img" aria-label="Warning"><Alert /></span>{/if}
      </span>
    {/each}
  </span>
{/if}

<style>
  .readouts {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15em 0.95em;
  }

  .readout {
    position: relative;
    display: inline-flex;
    gap: 0.3em;
  }

  .with-bar {
    flex: 1 1 100%;
    flex-wrap: wrap;
    row-gap: 0;
  }

  .with-bar .words {
    flex: 1;
  }

  .icon {
    display: flex;
    align-items: center;
    height: 1.35em;
    color: var(--ink-soft);
  }

  .label {
    font-weight: 400;
  }

  .warn,
  .warn .icon {
    color: var(--warn);
    font-weight: 600;
  }
</style>
