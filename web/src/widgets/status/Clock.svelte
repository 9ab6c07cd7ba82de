<!-- @component A group's time and date, with a sun or a moon. -->
<script lang="ts">
  import type { GroupView } from '../../api/types';
  import Icon from '../controls/Icon.svelte';

  const { group }: { group: GroupView } = $props();
</script>

<p class="clock" role="timer" aria-label="Time">
  <span class="sky" role="img" aria-label={group.night ? 'Night' : 'Day'}>
    <Icon name={group.night ? 'moon' : 'sun'} />
  </span>
  <span class="time">{group.time}</span>
  <span class="soft">{group.date}</span>
</p>

<style>
  .clock {
    display: flex;
    align-items: baseline;
    gap: 0.45em;
    white-space: nowrap;
  }

  .sky {
    display: flex;
    align-self: center;
    color: var(--warn);
    font-size: 1.3em;
  }

  .time {
    font: 600 1.6em/1.1 var(--font-display);
    font-variant-numeric: lining-nums tabular-nums;
  }
</style>
