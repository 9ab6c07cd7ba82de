<!-- @component The top of a phone, on every tab: whose it is, their health and troubles, Undo and the time. -->
<script lang="ts">
  import type { Member, Now } from '../api/types';
  import UndoRedoButton from '../widgets/log/UndoRedoButton.svelte';
  import Clock from '../widgets/status/Clock.svelte';
  import HealthBar from '../widgets/status/HealthBar.svelte';

  const { now, me }: { now: Now | null; me?: Member } = $props();
  const troubles = $derived(me?.readouts.filter(({ warn }) => warn) ?? []);
</script>

<div class={['spread', 'top', { crowded: now?.undo || troubles.length }]}>
  <div class="who">
    <h1>{me?.name ?? now?.campaign ?? 'Wending'}</h1>
    {#if me}
      <p>
        <HealthBar member={me} />
        <span class="troubles small">{troubles.map(({ text }) => text).join(' · ')}</span>
      </p>
    {/if}
  </div>
  {#if now?.undo}<UndoRedoButton way="undo" step={now.undo} />{/if}
  {#if now?.group && !now.home}<div class="small"><Clock group={now.group} /></div>{/if}
</div>

<style>
  .top {
    gap: 0.25rem;
    min-height: 3.3rem;
    padding: 0 1rem;
  }

  .who {
    flex: 1;
    min-width: 0;
  }

  h1,
  .troubles {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  h1 {
    font-size: 1.25rem;
  }

  p {
    --bar-length: 3.2rem;
    --bar-height: 7px;
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }

  .troubles {
    color: var(--warn);
    font-weight: 600;
  }

  /* With Undo or a condition beside it, a date on the same line would leave no room for the name. */
  @media (max-width: 999px) {
    .top :global([role='timer']) {
      flex-wrap: wrap;
      justify-content: flex-end;
      row-gap: 0;
      width: min-content;
      min-width: 5.5rem;
    }

    .crowded :global([role='timer'] .soft) {
      max-width: 5.5rem;
      overflow: hidden;
      text-overflow: ellipsis;
    }
  }
</style>
