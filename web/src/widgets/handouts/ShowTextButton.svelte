<!--
  @component
  Puts a read-aloud text on the group's screens in one tap, or takes it down. It sends no title, since a place's name
  may be the GM's secret.
-->
<script lang="ts">
  import Present from '~icons/lucide/presentation';

  import { idempotencyKey } from '../../api/routes';
  import { useViewer } from '../../api/viewer.svelte';
  import { screensOf } from './recipients';

  const { text }: { text: string } = $props();
  const viewer = useViewer();
  const now = $derived(viewer.view.now);
  const shown = $derived(now?.behind?.showing?.handout.text === text);

  function press(): Promise<boolean> {
    const key = idempotencyKey();
    if (shown || !now) return viewer.command('show', { key });
    return viewer.command('show', { key, text, ...screensOf(now) });
  }
</script>

<button
  class="small"
  title={shown ? undefined : 'Show this text on the group’s screens'}
  aria-disabled={viewer.busy}
  onclick={() => viewer.tap(press)}
>
  <Present aria-hidden="true" />{shown ? 'Take down' : 'Show'}
</button>

<style>
  button {
    float: right;
    margin: 0 0 0.2rem 0.5rem;
    padding-inline: 0.5rem;
    font-family: var(--font-text);
    font-style: normal;
  }
</style>
