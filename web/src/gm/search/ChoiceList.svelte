<!-- @component Search's box, and the lists under it, through which the arrow keys move while the box keeps the focus. -->
<script lang="ts">
  import Icon from '../../widgets/controls/Icon.svelte';
  import Highlighted from './Highlighted.svelte';
  import type { Choice } from './screens';

  interface Props {
    text: string;
    words: string[];
    lists: { title: string; choices: Choice[] }[];
    /** Whether the lists are still those for earlier words, or an act is on its way. Enter then waits. */
    busy: boolean;
  }

  let { text = $bindable(), words, lists, busy }: Props = $props();
  const id = $props.id();
  const choices = $derived(lists.flatMap((list) => list.choices));
  let index = $state(0);
  const active = $derived(choices[Math.min(index, choices.length - 1)]);
  const idOf = (choice: Choice) => `${id}-${choices.indexOf(choice)}`;

  /** Enter may come before the reply, and must not act on what was found for fewer letters. */
  let entered = $state(false);
  $effect(() => {
    if (!entered || busy) return;
    entered = false;
    queueMicrotask(() => active?.choose());
  });

  function press(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'Enter') entered = !event.repeat;
    else if (event.key === 'ArrowDown') move(1);
    else if (event.key === 'ArrowUp') move(-1);
    else return;
    event.preventDefault();
  }

  function move(by: number): void {
    if (!active) return;
    index = (choices.indexOf(active) + by + choices.length) % choices.length;
    document.getElementById(idOf(active))?.scrollIntoView({ block: 'nearest' });
  }

  function startAgain(): void {
    index = 0;
    entered = false;
  }

  /** After the drawer has taken the focus for itself. */
  function ready(input: HTMLInputElement): void {
    queueMicrotask(() => {
      input.focus();
      input.select();
    });
  }
</script>

<input
  type="search"
  role="combobox"
  aria-label="Words to find"
  aria-controls={id}
  aria-expanded={choices.length > 0}
  aria-activedescendant={active && idOf(active)}
  autocomplete="off"
  placeholder="An action, a place, a table, a rule…"
  maxlength="200"
  bind:value={text}
  oninput={startAgain}
  onkeydown={press}
  {@attach ready}
/>
<div {id} class="stack" role="listbox" aria-label="Found" aria-busy={busy} hidden={!choices.length}>
  {#each lists as list (list.title)}
    <div role="group" aria-label={list.title}>
      <p class="eyebrow" aria-hidden="true">{list.title}</p>
      {#each list.choices as choice, place (place)}
        <!-- svelte-ignore a11y_click_events_have_key_events (The box takes the keys.) -->
        <div id={idOf(choice)} role="option" tabindex="-1" aria-selected={choice === active} onclick={choice.choose}>
          <Icon name={choice.icon} />
          <span class="words">
            <span>
              <b><Highlighted text={choice.title} {words} /></b> <span class="soft small">{choice.where}</span>
            </span>
            {#if choice.excerpt}<span class="small excerpt"><Highlighted text={choice.excerpt} {words} /></span>{/if}
          </span>
          <kbd aria-hidden="true">Enter</kbd>
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  input {
    position: sticky;
    top: 0;
  }

  [hidden] {
    display: none;
  }

  [role='option'] {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: var(--tap);
    margin-inline: -0.5rem;
    padding: 0.25rem 0.5rem;
    border-radius: var(--radius);
    cursor: pointer;
    scroll-margin: 5rem 0 1rem;
  }

  [role='option'] > :global(svg) {
    flex: none;
  }

  [role='option']:hover {
    background: var(--paper);
  }

  [role='option'][aria-selected='true'] {
    background: var(--accent-pale);
    box-shadow: inset 3px 0 var(--accent);
  }

  .words {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  b + span {
    margin-left: 0.2em;
  }

  .excerpt {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  kbd {
    color: var(--ink-soft);
    font: 0.75rem var(--font-text);
  }

  [aria-selected='false'] kbd {
    visibility: hidden;
  }
</style>
