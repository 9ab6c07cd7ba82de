<!-- @component Changing the campaign to a preset or to a game's file, after seeing what would carry over. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Upload from '~icons/lucide/upload';

  import { Fetched } from '../../api/fetched.svelte';
  import { idempotencyKey } from '../../api/routes';
  import { Task } from '../../api/task.svelte';
  import type { NewGame } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import TitleBar from '../../widgets/controls/TitleBar.svelte';
  import Warning from '../../widgets/controls/Warning.svelte';
  import { contentOf } from '../prep/importing/upload';
  import { useWorkspace } from '../workspace.svelte';

  const { file, onclose }: { file?: File; onclose: () => void } = $props();
  const viewer = useViewer();
  const workspace = useWorkspace();
  const key = idempotencyKey();
  const changing = new Task();
  /** A preset's id, or a file. */
  let chosen = $state.raw<string | File | undefined>(untrack(() => file));

  const games = new Fetched(() => () => viewer.ask('rules/games', {}));
  const preview = new Fetched(() => {
    void viewer.revision;
    const game = chosen;
    return game ? async () => viewer.ask('rules/change/preview', await request(game)) : null;
  });

  async function request(game: string | File): Promise<NewGame> {
    if (typeof game === 'string') return { preset: game };
    return { filename: game.name, content: await contentOf(game) };
  }

  function pickFile({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    chosen = currentTarget.files?.[0] ?? chosen;
    currentTarget.value = '';
  }

  async function change(): Promise<void> {
    if (!chosen || preview.pending) return;
    if (!(await viewer.command('rules/change', { ...(await request(chosen)), key }))) return;
    workspace.book = undefined;
    workspace.tab = 'Rules';
    onclose();
  }
</script>

{#snippet list(title: string, lines: string[])}
  <section aria-label={title}>
    <h4 class="eyebrow">{title}</h4>
    <ul>
      {#each lines as line, index (index)}<li>{line}</li>{:else}<li>Nothing.</li>{/each}
    </ul>
  </section>
{/snippet}

<section class="change stack" aria-label="Change game">
  <TitleBar title="Change game" {onclose} />
  <p>
    The campaign goes on from where it is, under other rules. What has happened stands, and Undo takes the change back.
  </p>
  <div class="games" role="group" aria-label="What do you play?">
    {#each games.value ?? [] as { value, label } (value)}
      <button aria-pressed={chosen === value} onclick={() => (chosen = value)}>{label}</button>
    {/each}
    <div class="file">
      <input class="overlay" type="file" accept=".toml,.txt" aria-label="A game from a file" onchange={pickFile} />
      <span class="button" aria-hidden="true"><Upload /> From a file</span>
    </div>
  </div>
  {#if games.problem || preview.problem}
    <div class="problem"><Warning urgent text={games.problem || preview.problem} /></div>
  {:else if preview.value}
    {const { name, plays, kept, left } = $derived(preview.value)}
    <div class="ruled">
      <h3>{name}</h3>
      <p class="aside">{plays}</p>
    </div>
    <div class="columns">
      {@render list('Carries over', kept)}
      {@render list('Left behind', left)}
    </div>
    {#if changing.problem}<Warning urgent text={changing.problem} />{/if}
    <div>
      <button class="primary" aria-disabled={preview.pending || changing.busy} onclick={() => changing.run(change)}>
        Change to {name}
      </button>
    </div>
  {/if}
</section>

<style>
  .change {
    max-width: 56rem;
  }

  .games {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }

  .file {
    position: relative;
    display: grid;
  }

  .problem {
    white-space: pre-line;
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: 1rem 2rem;
  }

  ul {
    padding-left: 1.1rem;
    list-style: disc;
  }

  li {
    margin-top: 0.35rem;
  }
</style>
