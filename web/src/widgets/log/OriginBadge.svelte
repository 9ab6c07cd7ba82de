<!-- @component A badge that says whether something is from the rules, our ruling or a house rule. -->
<script lang="ts">
  import type { Why } from '../../api/types';

  const { origin }: { origin: Why['origin'] } = $props();
  const WORDS = { rules: 'from the rules', ruling: 'our ruling', house: 'house rule' };
</script>

<span class={origin}>{WORDS[origin]}</span>

<style>
  span {
    color: var(--good);
    font: 600 0.78rem var(--font-text);
    white-space: nowrap;
  }

  .ruling {
    color: var(--warn);
  }

  .house {
    color: var(--accent);
  }
</style>
