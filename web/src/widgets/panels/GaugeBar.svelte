<!-- @component A bar with a tick at each mark, hatched if it overflows. The words beside it say the same. -->
<script lang="ts">
  import type { Gauge } from '../../api/types';

  const { gauge, short = false }: { gauge: Gauge; short?: boolean } = $props();
  const percent = (amount: number) => `${amount >= gauge.most ? 100 : (amount / gauge.most) * 100}%`;
</script>

<span class={['gauge', { short, over: gauge.value > gauge.most }]} aria-hidden="true">
  <span class="filled" style:width={percent(gauge.value)}></span>
  {#each gauge.marks as mark, index (index)}
    <span class="tick" style:left={percent(mark)}></span>
  {/each}
</span>

<style>
  .gauge {
    position: relative;
    flex: none;
    order: 1;
    width: 100%;
    height: 0.45em;
    margin: 0.3em 0 0.5em;
    border-radius: 2px;
    background: var(--line);
  }

  .short {
    order: 0;
    width: 3.6em;
    margin: 0.45em 0.15em 0 0;
  }

  .filled {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--ink-soft);
  }

  .over .filled {
    background: repeating-linear-gradient(135deg, var(--warn) 0 3px, var(--line) 3px 5px);
  }

  .tick {
    position: absolute;
    top: -0.2em;
    bottom: -0.2em;
    width: 1px;
    background: var(--ink);
  }
</style>
