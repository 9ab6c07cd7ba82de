<!-- @component A blank that opens a list: of boxes to tick, or of things to add. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { Blank } from '../../../api/types';
  import { useDraft } from './draft.svelte';

  const { blank, look, children }: { blank: Blank; look: string; children: Snippet } = $props();
  const draft = useDraft();

  let whole = $state<HTMLElement>();
  let opener = $state<HTMLElement>();
  let isOpen = $state(false);
  let ticked = $state.raw<string[]>([]);

  function toggle(): void {
    ticked = blank.chosen;
    isOpen = !isOpen;
  }

  function tick(value: string, on: boolean): void {
    const wanted = (each: string) => (each === value ? on : ticked.includes(each));
    ticked = blank.options.map((each) => each.value).filter(wanted);
    draft.fill(blank, { chosen: ticked });
  }

  function close(): void {
    isOpen = false;
    opener?.focus();
  }

  function closeIfElsewhere({ target }: Event): void {
    if (isOpen && target instanceof Node && !whole?.contains(target)) isOpen = false;
  }

  function closeOnEscape(event: KeyboardEvent): void {
    if (!isOpen || event.key !== 'Escape') return;
    event.stopPropagation();
    close();
  }

  /** Moves the list to the left if it would run off the page, and scrolls to it. */
  function keepInSight(list: HTMLElement): void {
    const edge = list.closest('[data-menu-bounds]')?.getBoundingClientRect().right ?? innerWidth;
    list.style.left = `${Math.min(0, edge - list.getBoundingClientRect().right)}px`;
    list.scrollIntoView({ block: 'nearest' });
  }
</script>

<svelte:document onpointerdown={closeIfElsewhere} onfocusin={closeIfElsewhere} onkeydowncapture={closeOnEscape} />

<span class="menu" bind:this={whole}>
  <button
    class={[look, 'more', { faulty: blank.faulty }]}
    aria-label={blank.kind === 'many' ? `${blank.label}: ${blank.words}` : blank.label}
    aria-expanded={isOpen}
    bind:this={opener}
    onclick={toggle}
  >
    {@render children()}
  </button>{#if isOpen}
    <span class="options" role="group" aria-label={blank.label} {@attach keepInSight}>
      {#each blank.options as { value, label, hint } (value)}
        {#if blank.kind === 'many'}
          <label>
            <input
              type="checkbox"
              checked={ticked.includes(value)}
              onchange={({ currentTarget }) => tick(value, currentTarget.checked)}
            />
            {label}
          </label>
        {:else}
          <button
            class="quiet"
            disabled={draft.isRearranging}
            onclick={() => {
              close();
              void draft.press(blank, value);
            }}
          >
            {label}
            {#if hint}<span class="soft small">{hint}</span>{/if}
          </button>
        {/if}
      {:else}
        <span class="soft">There is nothing to choose yet.</span>
      {/each}
    </span>
  {/if}
</span>

<style>
  .menu {
    position: relative;
    display: inline-block;
    max-width: 100%;
  }

  .options {
    position: absolute;
    z-index: 2;
    top: 100%;
    left: 0;
    display: grid;
    width: max-content;
    max-width: min(24rem, 80vw);
    max-height: 26rem;
    padding: 0.3rem;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow);
    line-height: 1.25;
    scroll-margin: 1rem;
  }

  .options > * {
    min-height: calc(var(--tap) - 6px);
    padding: 0.25rem 0.6rem;
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    cursor: pointer;
  }

  input {
    accent-color: var(--accent);
  }

  .options button {
    flex-direction: column;
    align-items: flex-start;
    gap: 0;
    text-align: left;
  }
</style>
