<!-- @component A form's fields, with the minor ones behind More. -->
<script lang="ts">
  import Down from '~icons/lucide/chevron-down';
  import Up from '~icons/lucide/chevron-up';

  import type { Field } from '../../api/types';
  import { type Edits, valueOf } from './edits';
  import FieldInput from './FieldInput.svelte';
  import PlacePicker from './PlacePicker.svelte';

  const { fields, edits, onedit }: { fields: Field[]; edits: Edits; onedit: (edits: Edits) => void } = $props();
  const minor = $derived(fields.filter((field) => field.minor));
  let more = $state(false);
</script>

{#snippet inputs(shown: Field[])}
  {#each shown as field (field.name)}
    <FieldInput {field} value={valueOf(field, edits)} oninput={(value) => onedit({ ...edits, [field.name]: value })} />
    {const map = $derived(fields.find(({ name }) => name === field.place_on))}
    {#if map}
      <PlacePicker
        map={String(valueOf(map, edits) ?? '')}
        picked={String(valueOf(field, edits) ?? '')}
        onpick={(label) => onedit({ ...edits, [field.name]: label })}
      />
    {/if}
  {/each}
{/snippet}

{#if fields.length}
  <div class="stack">
    {@render inputs(fields.filter((field) => !field.minor))}
    {#if minor.length}
      <button type="button" class="more small" aria-expanded={more} onclick={() => (more = !more)}>
        More {#if more}<Up />{:else}<Down />{/if}
      </button>
      {#if more}{@render inputs(minor)}{/if}
    {/if}
  </div>
{/if}

<style>
  .stack {
    gap: 0.45rem;
  }

  button {
    align-self: flex-start;
    margin: -0.3rem -0.4rem;
  }
</style>
