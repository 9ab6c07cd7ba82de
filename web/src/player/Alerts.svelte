<!-- @component What has happened to the player's characters. It stays, on every tab, until they put it away. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Board from '~icons/lucide/calendar-days';
  import Health from '~icons/lucide/heart-crack';
  import Answer from '~icons/lucide/message-circle';
  import Relief from '~icons/lucide/heart-plus';
  import Condition from '~icons/lucide/bandage';
  import Warning from '~icons/lucide/triangle-alert';

  import { useViewer } from '../api/viewer.svelte';

  /** Where the latest news is in sight, the GM's answer is read there. */
  const { newsShown }: { newsShown: boolean } = $props();
  const { bulletins } = useViewer().view;

  const SIGNS = { harm: Health, condition: Condition, relief: Relief, warning: Warning, answer: Answer, board: Board };
  const alerts = $derived(bulletins.alerts);

  $effect.pre(() => {
    if (newsShown && alerts.some(({ kind }) => kind === 'answer')) untrack(() => bulletins.dismiss('answer'));
  });
</script>

<section aria-label="Alerts" aria-live="assertive">
  {#if alerts.length}
    <div class={['spread', { hurt: alerts.some(({ kind }) => kind === 'harm') }]}>
      <ul>
        {#each alerts as alert (alert)}
          {const Sign = $derived(SIGNS[alert.kind])}
          <li class={alert.kind}><Sign aria-hidden="true" /><span>{alert.text}</span></li>
        {/each}
      </ul>
      <button onclick={() => bulletins.dismiss()}>OK</button>
    </div>
  {/if}
</section>

<style>
  div {
    padding: 0.35rem 0.5rem 0.35rem 1rem;
    border-top: 1px solid var(--line-strong);
    background: var(--warn-pale);
  }

  .hurt {
    background: var(--accent);
    color: var(--on-accent);
  }

  ul {
    display: grid;
    gap: 0.2rem;
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.5rem;
    line-height: 1.2;
  }

  .harm {
    font-weight: 600;
  }

  span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
</style>
