<!-- @component A button that replaces a link, once it has said what will follow. `onreplace` may throw a `Failure`. -->
<script lang="ts">
  import { Task } from '../../api/task.svelte';
  import { focusOnOpen } from '../../widgets/controls/focusOnOpen';
  import Warning from '../../widgets/controls/Warning.svelte';

  interface Props {
    what: string;
    follows: string;
    onreplace: () => Promise<void>;
  }

  const { what, follows, onreplace }: Props = $props();
  const task = new Task();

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
  <div class="stack asking" {@attach focusOnOpen}>
    <p class="small">{follows}</p>
    <div class="row">
      <button class="primary" aria-disabled={task.busy} onclick={() => task.run(() => onreplace().then(close))}>
        Replace it
      </button>
      <button onclick={close}>Keep it</button>
    </div>
    {#if task.problem}<Warning urgent text={task.problem} />{/if}
  </div>
{/if}

<style>
  .asking {
    gap: 0.4rem;
    padding: 0.6rem 0.75rem;
    border-radius: var(--radius);
    background: var(--warn-pale);
  }
</style>
