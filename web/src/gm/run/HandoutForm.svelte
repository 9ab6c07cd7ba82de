<!-- @component A form that puts a handout on the players' screens, under the one that is there now. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Picture from '~icons/lucide/image';
  import Close from '~icons/lucide/x';

  import { idempotencyKey } from '../../api/routes';
  import { Task } from '../../api/task.svelte';
  import type { GmOnly, Now } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import OptionButtons from '../../widgets/controls/OptionButtons.svelte';
  import Warning from '../../widgets/controls/Warning.svelte';
  import HandoutView from '../../widgets/handouts/HandoutView.svelte';
  import { playersOf, screensOf } from '../../widgets/handouts/recipients';
  import { contentOf } from '../prep/importing/upload';

  const { now, behind }: { now: Now; behind: GmOnly } = $props();
  const viewer = useViewer();
  const task = new Task();

  const TV = 'the TV';
  const screens = $derived([
    ...behind.groups.flatMap(playersOf).map(({ id, name }) => ({ value: id, label: name })),
    { value: TV, label: 'TV' },
  ]);
  const valuesOf = ({ characters, tv }: { characters: string[]; tv: boolean }) =>
    tv ? [...characters, TV] : characters;
  const among = (values: string[]) => screens.filter(({ value }) => values.includes(value));

  let title = $state('');
  let text = $state('');
  let file = $state.raw<File | null>(null);
  let picked = $state.raw(untrack(() => valuesOf(screensOf(now))));
  const chosen = $derived(among(picked).map(({ value }) => value));

  function toggle(screen: string): void {
    picked = picked.includes(screen) ? picked.filter((other) => other !== screen) : [...picked, screen];
  }

  function attach({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    file = input.files?.[0] ?? null;
    input.value = '';
  }

  async function show(): Promise<void> {
    const recipients = { characters: chosen.filter((screen) => screen !== TV), tv: chosen.includes(TV) };
    await viewer.ask('show', {
      key: idempotencyKey(),
      title,
      text,
      picture: file && (await contentOf(file)),
      ...recipients,
    });
    title = '';
    text = '';
    file = null;
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void viewer.tap(() => task.run(show));
  }
</script>

{#if behind.showing}
  {const { handout } = $derived(behind.showing)}
  {const names = $derived(among(valuesOf(behind.showing)).map(({ label }) => label))}
  <section class="stack shown small" aria-label="Now shown">
    <div class="spread">
      <p><b>Now shown to</b> {names.join(', ') || 'nobody in play'}</p>
      <button
        aria-disabled={viewer.busy}
        onclick={() => viewer.tap(() => viewer.command('show', { key: idempotencyKey() }))}
      >
        Take down
      </button>
    </div>
    {#key handout.id}<HandoutView {handout} />{/key}
  </section>
{/if}
<form class="stack" onsubmit={submit}>
  <label class="stack">Title <input autocomplete="off" bind:value={title} /></label>
  <label class="stack">Text <textarea rows="4" bind:value={text}></textarea></label>
  <div class="spread">
    <label class="file">
      <input class="overlay" type="file" accept="image/*" aria-label="Picture" onchange={attach} />
      <span class="button"><Picture aria-hidden="true" />{file?.name ?? 'Add a picture'}</span>
    </label>
    {#if file}
      <button type="button" class="quiet square" aria-label="Remove the picture" onclick={() => (file = null)}>
        <Close />
      </button>
    {/if}
  </div>
  <h3 class="eyebrow">On these screens</h3>
  <OptionButtons label="Screens" options={screens} picked={chosen} many onpick={toggle} />
  {#if task.problem}<Warning urgent text={task.problem} />{/if}
  <button class="primary" disabled={!chosen.length || !(text.trim() || file)} aria-disabled={viewer.busy}>
    Show it
  </button>
</form>

<style>
  .shown {
    --tallest: 9rem;
    padding: 0.7rem;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--accent-pale);
  }

  button {
    flex: none;
  }

  label.stack {
    gap: 0.15rem;
  }

  .file {
    position: relative;
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
