<!-- @component A search among a choice's options, of which there are too many for its menu to list. -->
<script lang="ts">
  import { fetchLive } from '../../api/fetched.svelte';
  import type { Field, Option } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Warning from '../controls/Warning.svelte';

  interface Props {
    label: string;
    among: NonNullable<Field['search']>;
    onpick: (option: Option) => void;
  }

  const { label, among, onpick }: Props = $props();
  const MOST_SHOWN = 5;
  let query = $state('');
  const found = fetchLive(useViewer(), 'look', () => (query.trim() ? { slot: among, target: query } : null));
  const cards = $derived(found.value?.cards ?? []);

  function pick(value: string, label: string): void {
    query = '';
    onpick({ value, label });
  }
</script>

<div class="stack">
  <input
    type="search"
    aria-label="{label}: search all"
    placeholder="Or search them all"
    bind:value={query}
    onkeydown={(event) => event.key === 'Enter' && event.preventDefault()}
  />
  {#each cards.slice(0, MOST_SHOWN) as { id, title } (id)}
    <button type="button" onclick={() => pick(id, title)}>{title}</button>
  {/each}
  {#if cards.length > MOST_SHOWN}<p class="soft small">And more: keep typing.</p>{/if}
  {#if found.value && !cards.length}<p class="soft small">None found.</p>{/if}
  {#if found.problem}<Warning text={found.problem} />{/if}
</div>

<style>
  .stack {
    flex: 1 1 100%;
    gap: 0.2rem;
    min-width: 0;
  }
</style>
