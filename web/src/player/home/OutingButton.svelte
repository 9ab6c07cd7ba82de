<!-- @component An outing that has come home, as a button that opens its story. -->
<script lang="ts">
  import Onward from '~icons/lucide/chevron-right';

  import type { OutingView } from '../../api/types';

  const { outing, onclick }: { outing: OutingView; onclick: () => void } = $props();
</script>

<button class="quiet" {onclick}>
  <span class="words">
    <span class="name">{outing.name}</span>
    <span class="soft small">{[outing.days, outing.who].filter(Boolean).join(' · ')}</span>
  </span>
  <Onward aria-hidden="true" />
</button>

<style>
  button {
    width: 100%;
    padding: 0.55rem 0.7rem;
    text-align: left;
    outline-offset: -3px;
  }

  .words {
    display: grid;
    flex: 1;
    gap: 0.15rem;
    overflow-wrap: anywhere;
  }

  .name {
    font: 600 1.15rem/1.15 var(--font-display);
  }
</style>
