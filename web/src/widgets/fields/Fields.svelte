<!-- @component A form's fields, with the minor ones behind More. -->
<script lang="ts">
  import Down from '~icons/lucide/chevron-down';
  import Up from '~icons/lucide/chevron-up';

  import type { Field } from '../../api/types';
  import { type Edits, type Value, valueOf } from './edits';
  import FieldInput from './FieldInput.svelte';
  import PlaceField from './PlaceField.svelte';

  const { fields, edits, onedit }: { fields: Field[]; edits: Edits; onedit: (edits: Edits) => void } = $props();
  const minor = $derived(fields.filter((field) => field.minor));
  let more = $state(false);

  function mapOf({ place_on }: Field): string {
    const chooser = fields.find(({ name }) => name === place_on);
    return chooser ? String(valueOf(chooser, edits) ?? '') : place_on;
  }
</script>

{#snippet inputs(shown: Field[])}
  {#each shown as field (field.name)}
    {const value = $derived(valueOf(field, edits))}
    {const oninput = (value: Value) => onedit({ ...edits, [field.name]: value })}
    {#if field.place_on}
      <PlaceField {field} {value} map={mapOf(field)} {oninput} />
    {:else}
      <FieldInput {field} {value} {oninput} />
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
