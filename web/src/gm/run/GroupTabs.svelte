<!-- @component A tab for each group, once there are several, saying how far it is behind in time. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Hourglass from '~icons/lucide/hourglass';

  import type { GroupView } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import { lagOf } from '../world/lag';

  const { groups, shown }: { groups: GroupView[]; shown: GroupView } = $props();
  const viewer = useViewer();

  // When the group on show ends, as by rejoining, the screen follows its members.
  let last = untrack(() => shown);
  $effect(() => {
    const { id, members } = last;
    last = shown;
    if (groups.some((group) => group.id === id)) return;
    const heir = groups.find((group) => group.members.some((member) => member.id === members[0]?.id));
    viewer.switchTo({ group: (heir ?? shown).id });
  });
</script>

{#if groups.length > 1}
  <nav aria-label="Groups">
    {#each groups as group (group.id)}
      {const lag = $derived(lagOf(group, groups))}
      <button aria-current={group.id === shown.id} onclick={() => viewer.switchTo({ group: group.id })}>
        <span class="name">{group.name}</span>
        <span class={['small', lag ? 'lag' : 'soft']}>
          {#if lag}<Hourglass aria-hidden="true" />{lag}{:else}{group.date.split(',')[0]}, {group.time}{/if}
        </span>
      </button>
    {/each}
  </nav>
{/if}

<style>
  nav {
    display: flex;
    flex: none;
    overflow-x: auto;
    border-bottom: 1px solid var(--line);
    background: var(--sunk);
  }

  button {
    flex: none;
    gap: 0.6rem;
    padding-inline: 1rem;
    border-width: 0 1px 0 0;
    border-color: var(--line);
    border-radius: 0;
    background: none;
    outline-offset: -3px;
  }

  [aria-current='true'] {
    background: var(--sheet);
    box-shadow: inset 0 3px var(--accent);
  }

  .name {
    max-width: 14rem;
    overflow: hidden;
    font: 600 1.1rem var(--font-display);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .lag {
    display: inline-flex;
    align-items: center;
    gap: 0.2rem;
    color: var(--warn);
    font-weight: 600;
  }
</style>
