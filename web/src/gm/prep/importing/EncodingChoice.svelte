<!-- @component The choice of an encoding, for a text file that is not Unicode. It shows only for such a file. -->
<script lang="ts">
  import { Fetched } from '../../../api/fetched.svelte';
  import { useViewer } from '../../../api/viewer.svelte';

  interface Props {
    /** The encoding that the file was read in: blank if it is Unicode. */
    used: string;
    /** Why the file could not be read, which another encoding may put right. */
    problem?: string;
    onchoose: (encoding: string) => void;
  }

  const { used, problem = '', onchoose }: Props = $props();
  const viewer = useViewer();
  const wanted = $derived(used !== '' || problem.includes('encoding'));
  const encodings = new Fetched(() => (wanted ? () => viewer.ask('import/encodings', {}) : null));
</script>

{#if encodings.value}
  <label class="spread">
    Encoding
    <select value={used || encodings.value[0]?.value} onchange={(event) => onchoose(event.currentTarget.value)}>
      {#each encodings.value as { value, label } (value)}<option {value}>{label}</option>{/each}
    </select>
  </label>
{/if}

<style>
  select {
    min-width: 0;
  }
</style>
