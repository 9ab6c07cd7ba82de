<!-- @component The bar along the foot of Run: what the table needs now, large, and then the GM's tools. -->
<script lang="ts">
  import Sunset from '~icons/lucide/sunset';

  import type { Now } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Icon from '../../widgets/controls/Icon.svelte';
  import DrawerButton from '../DrawerButton.svelte';
  import { isAnythingWaiting } from '../waiting/waitingCards';
  import { useWorkspace } from '../workspace.svelte';
  import type { Arrangement } from './arrangement';
  import RunButtons from './RunButtons.svelte';

  const { now, offers }: { now: Now; offers: Arrangement } = $props();
  const workspace = useWorkspace();
  const viewer = useViewer();
  const hushed = $derived(isAnythingWaiting(now) || workspace.drawer !== null || viewer.selected !== null);
</script>

<section aria-label="Tools">
  <div class={['leading', { hushed }]}>
    <RunButtons offers={offers.leading} />
    {#if now.group?.members.length}<DrawerButton drawer={{ kind: 'camp' }}><Icon name="camp" />Camp</DrawerButton>{/if}
  </div>
  <div class="tools">
    <RunButtons offers={offers.tools} />
    <DrawerButton drawer={{ kind: 'evening' }}><Sunset aria-hidden="true" />End the evening</DrawerButton>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25rem 0.5rem;
    padding: 0.35rem 0.4rem 0.35rem 0.75rem;
    border-top: 1px solid var(--line-strong);
    background: var(--paper);
  }

  .leading,
  .tools {
    display: flex;
    align-items: center;
  }

  .leading {
    flex: auto;
    gap: 0.4rem;
  }

  /* Odds and refusals go beside their button, so that the bar keeps its height. */
  section :global(.offer) {
    display: flex;
    flex-basis: auto;
    align-items: center;
    align-self: center;
    gap: 0.4rem;
    max-width: none;
  }

  section :global(.offer > .refused) {
    width: max-content;
    max-width: 17rem;
    line-height: 1.15;
  }

  section :global(.odds) {
    white-space: nowrap;
  }

  .leading > :global(button),
  .leading > :global(.offer > button) {
    min-height: 2.9rem;
    padding-inline: 1rem;
    font: 600 1.15rem var(--font-display);
    white-space: nowrap;
  }

  /* One thing at a time is filled in: the first of these, unless the GM is busy beside the map. */
  .hushed > :global(.offer > .primary),
  .leading > :global(.offer + .offer > .primary) {
    border-color: var(--line-strong);
    background: var(--raised);
    color: var(--ink);
  }

  .tools {
    margin-left: auto;
  }

  .tools > :global(button),
  .tools > :global(.offer > button) {
    flex-direction: column;
    gap: 0.15rem;
    min-height: 2.9rem;
    padding: 0.2rem 0.5rem;
    font-size: 0.8rem;
    white-space: nowrap;
  }

  .tools > :global(button:not(:hover, [aria-expanded='true'])),
  .tools > :global(.offer > button:not(:hover, [aria-expanded='true'])) {
    border-color: transparent;
    background: none;
    color: var(--ink);
  }

  .tools :global(button > svg) {
    font-size: 1.1rem;
  }
</style>
