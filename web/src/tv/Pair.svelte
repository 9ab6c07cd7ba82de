<!--
  @component
  The page for a TV with no key. It shows a code until the GM approves it, and then goes to the TV's page.
-->
<script lang="ts">
  import { onMount } from 'svelte';

  import { post } from '../api/routes';
  import { Task } from '../api/task.svelte';
  import type { Paired } from '../api/types';
  import ShortCode from '../widgets/controls/ShortCode.svelte';
  import Warning from '../widgets/controls/Warning.svelte';
  import TitleBanner from '../widgets/page/TitleBanner.svelte';

  const ASK_EVERY_MS = 1500;
  const task = new Task();

  let paired = $state.raw<Paired | null>(null);
  // The task forgets its problem at each try, which would make the warning blink.
  let problem = $state('');

  async function ask(): Promise<void> {
    await task.run(async () => (paired = await post('', 'pair', { ticket: paired?.ticket ?? '' })));
    if (!task.busy) problem = task.problem;
    if (paired?.key) location.replace(`/screen#${paired.key}`);
  }

  onMount(() => {
    void ask();
    const timer = setInterval(ask, ASK_EVERY_MS);
    return () => clearInterval(timer);
  });
</script>

<main class="stack">
  <TitleBanner title="Wending" line="The map will be shown here." />
  {#if problem}
    <Warning urgent text={problem} />
  {:else if paired}
    <p class="code"><ShortCode code={paired.code} /></p>
    <p class="how">On the GM’s screen, press <b>Invite</b> and type this code.</p>
  {/if}
</main>

<style>
  main {
    align-items: center;
    justify-content: center;
    gap: 4vmin;
    min-height: 100vh;
    padding: 1rem;
    text-align: center;
  }

  .code {
    padding: 0.05em 0.45em;
    border: 1px solid var(--line-strong);
    border-radius: 2vmin;
    background: var(--sheet);
    box-shadow: var(--shadow);
    font-size: 14vmin;
  }

  .how {
    font-size: max(1rem, 3.4vmin);
  }
</style>
