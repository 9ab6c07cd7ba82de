<!-- @component Choosing a recap for Discord, and reading it as it will be posted. -->
<script lang="ts">
  import { Fetched } from '../../../api/fetched.svelte';
  import type { Option } from '../../../api/types';
  import { useViewer } from '../../../api/viewer.svelte';
  import Warning from '../../../widgets/controls/Warning.svelte';
  import PostText from './PostText.svelte';

  interface Props {
    recaps: Option[];
    busy: boolean;
    onpost: (id: string) => void;
  }

  const { recaps, busy, onpost }: Props = $props();
  const viewer = useViewer();

  let picked = $state('');
  const preview = new Fetched(() => {
    const id = picked;
    return id ? () => viewer.ask('discord/preview', { id }) : null;
  });

  function post(): void {
    if (busy) return;
    onpost(picked);
    picked = '';
  }
</script>

<select aria-label="Recap to post" bind:value={picked}>
  <option value="">Choose a recap…</option>
  {#each recaps as { value, label } (value)}<option {value}>{label}</option>{/each}
</select>
{#if preview.pending}
  <p class="aside" role="status">Drawing the map…</p>
{:else if preview.problem}
  <Warning text={preview.problem} />
{:else if preview.value}
  <PostText {...preview.value} />
  <div class="spread">
    <p class="soft small">Only what that group knows. Everyone in the channel can read it.</p>
    <button class="primary" aria-disabled={busy} onclick={post}>Post this recap</button>
  </div>
{/if}

<style>
  button {
    flex: none;
  }
</style>
