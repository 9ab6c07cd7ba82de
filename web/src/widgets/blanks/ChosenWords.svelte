<!-- @component A choice that reads as part of its sentence. The browser's own list lies unseen over the words. -->
<script lang="ts">
  import type { Option } from '../../api/types';

  interface Props {
    label: string;
    value: string;
    options: Option[];
    /** How it reads, if that is not as the label of its option. */
    words?: string;
    faulty?: boolean;
    onchoose: (value: string) => void;
  }

  const { label, value, options, words, faulty = false, onchoose }: Props = $props();
  const shown = $derived(words ?? options.find((each) => each.value === value)?.label);
</script>

<span class="choice">
  <select
    aria-label={label}
    aria-invalid={faulty}
    {value}
    onchange={({ currentTarget }) => onchoose(currentTarget.value)}
  >
    {#each options as option (option.value)}<option value={option.value}>{option.label}</option>{/each}
  </select><span class={['chosen', { faulty }]} aria-hidden="true">{shown}</span>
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
