<!-- @component The margin of Your game: its chapters, and the ways to start it afresh or to pass it on. -->
<script lang="ts">
  import Download from '~icons/lucide/download';
  import Upload from '~icons/lucide/upload';

  import { Task } from '../../../api/task.svelte';
  import Warning from '../../../widgets/controls/Warning.svelte';
  import { type GameDraft, scrollToLine } from './draft.svelte';

  const { draft }: { draft: GameDraft } = $props();
  const saving = new Task();

  function startFrom({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    void draft.startFrom(currentTarget.value);
    currentTarget.value = '';
  }

  async function load({ currentTarget }: { currentTarget: HTMLInputElement }): Promise<void> {
    const file = currentTarget.files?.[0];
    if (file) await draft.load(file);
    currentTarget.value = '';
  }
</script>

{#if draft.page}
  <nav class="ruled" aria-label="Chapters">
    {#each draft.page.chapters as { id, parts } (id)}
      <button class="more" onclick={() => scrollToLine(id, 'start')}>{parts[0]}</button>
    {/each}
  </nav>
  <div class="stack">
    <select aria-label="Start again from a preset" onchange={startFrom}>
      <option value="" hidden>Start from a preset</option>
      {#each draft.page.presets as { value, label } (value)}<option {value}>{label}</option>{/each}
    </select>
    <button onclick={() => saving.run(() => draft.download())}><Download aria-hidden="true" /> Save to a file</button>
    <div class="file">
      <input class="overlay" type="file" accept=".toml,.txt" aria-label="Load from a file" onchange={load} />
      <span class="button" aria-hidden="true"><Upload /> Load from a file</span>
    </div>
    {#if saving.problem}<Warning urgent text={saving.problem} />{/if}
  </div>
{/if}

<style>
  nav {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }

  nav button {
    justify-content: flex-start;
    min-height: calc(var(--tap) - 6px);
  }

  nav button:hover {
    color: var(--accent);
  }

  .stack {
    gap: 0.4rem;
  }

  .file {
    position: relative;
    display: grid;
  }
</style>
