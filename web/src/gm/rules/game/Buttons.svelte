<!-- @component The buttons that add to a line, or remove it. They are bare signs unless they are `worded`. -->
<script lang="ts">
  import Ellipsis from '~icons/lucide/ellipsis';
  import Plus from '~icons/lucide/plus';
  import Close from '~icons/lucide/x';

  import type { Blank } from '../../../api/types';
  import { useDraft } from './draft.svelte';
  import MenuBlank from './MenuBlank.svelte';

  const { buttons, worded = false }: { buttons: Blank[]; worded?: boolean } = $props();
  const draft = useDraft();
</script>

{#snippet face({ kind, label }: Blank)}
  {#if kind === 'remove'}
    <Close aria-hidden="true" />
  {:else if kind === 'refine'}
    <Ellipsis aria-hidden="true" />
  {:else}
    <Plus aria-hidden="true" />{worded ? label : ''}
  {/if}
{/snippet}

{#each buttons as blank (blank.id)}
  {const look = $derived(worded && blank.kind === 'add' ? 'worded' : `sign ${blank.kind}`)}
  {#if blank.options.length}
    <MenuBlank {blank} {look}>{@render face(blank)}</MenuBlank>
  {:else}
    <button
      class={[look, 'more']}
      aria-label={blank.label}
      title={blank.label}
      aria-disabled={draft.isRearranging}
      onclick={() => draft.press(blank)}
    >
      {@render face(blank)}
    </button>
  {/if}
{/each}
