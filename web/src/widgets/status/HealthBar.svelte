<!-- @component A member's hit points, as a bar and as numbers. -->
<script lang="ts">
  import type { Member } from '../../api/types';

  const { member }: { member: Member } = $props();
  const share = $derived(Math.max(0, Math.min(1, member.hp / member.max_hp)));
</script>

{#if member.max_hp > 0}
  <span class="health">
    <span class={['bar', { low: share <= 1 / 3 }]}><span style:width="{share * 100}%"></span></span>
    <span class="count">
      <span class="unseen">Health</span> <b>{member.hp}</b><span class="soft">/{member.max_hp}</span>
    </span>
  </span>
{/if}

<style>
  .health {
    position: relative;
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.45em;
    font-size: var(--count-size, 0.875rem);
    font-variant-numeric: tabular-nums;
  }

  .count {
    min-width: 2.6em;
    text-align: right;
  }

  .bar {
    display: flex;
    width: var(--bar-length, 2.4rem);
    height: var(--bar-height, 5px);
    overflow: hidden;
    border-radius: 1em;
    background: var(--line);
  }

  .bar span {
    background: var(--good);
  }

  @media (prefers-reduced-motion: no-preference) {
    .bar span {
      transition: width 0.8s;
    }
  }

  .low span {
    background: var(--accent);
  }
</style>
