<!-- @component A choice that reads as part of its sentence. The browser's own list lies unseen over the words. -->
<script lang="ts">
  import type { Blank } from '../../../api/types';
  import { useDraft } from './draft.svelte';

  const { blank }: { blank: Blank } = $props();
  const draft = useDraft();
</script>

<span class="choice">
  <select
    aria-label={blank.label}
    aria-invalid={blank.faulty}
    value={blank.value}
    onchange={({ currentTarget }) => draft.fill(blank, { value: currentTarget.value })}
  >
    {#each blank.options as { value, label } (value)}<option {value}>{label}</option>{/each}
  </select><span class={['chosen', { faulty: blank.faulty }]} aria-hidden="true">{blank.words}</span>
</span>

<style>
  .choice {
    position: relative;
    display: inline-block;
    max-width: 100%;
  }

  select {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    min-height: 0;
    opacity: 0;
    cursor: pointer;
  }

  select:focus-visible + span {
    outline: 2px solid var(--accent);
  }
</style>
