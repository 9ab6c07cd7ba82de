<!-- @component A button that ends a key, once it has said what will follow. `onreplace` may throw a `Failure`. -->
<script lang="ts">
  import { Errand } from '../../api/task.svelte';
  import { reveal } from '../../widgets/controls/focusOnOpen';
  import Warning from '../../widgets/controls/Warning.svelte';

  interface Props {
    what: string;
    follows: string;
    onreplace: () => Promise<void>;
  }

  const { what, follows, onreplace }: Props = $props();
  const errand = new Errand();

  let asking = $state(false);
  let button = $state<HTMLButtonElement>();

  function close(): void {
    asking = false;
    button?.focus();
  }
</script>

<div class="spread">
  <span>{what}</span>
  <button aria-label="Replace: {what}" aria-expanded={asking} bind:this={button} onclick={() => (asking = !asking)}>
    Replace
  </button>
</div>
{#if asking}
  <div class="stack asking" {@attach reveal}>
    <p class="small">{follows}</p>
    <div class="row">
      <button class="primary" aria-disabled={errand.busy} onclick={() => errand.run(() => onreplace().then(close))}>
        Replace it
      </button>
      <button onclick={close}>Keep it</button>
    </div>
    {#if errand.problem}<Warning urgent text={errand.problem} />{/if}
  </div>
{/if}

<style>
  .asking {
    gap: 0.4rem;
    padding: 0.6rem 0.75rem;
    border-radius: var(--radius);
    background: var(--warn-wash);
  }
</style>
