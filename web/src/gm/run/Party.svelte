<!-- @component The group's members, and what the group as a whole can do. -->
<script lang="ts">
  import Ellipsis from '~icons/lucide/ellipsis';

  import type { Now, Offer } from '../../api/types';
  import Icon from '../../widgets/controls/Icon.svelte';
  import Offers from '../../widgets/offers/Offers.svelte';
  import Readouts from '../../widgets/panels/Readouts.svelte';
  import HealthBar from '../../widgets/status/HealthBar.svelte';
  import DrawerButton from '../DrawerButton.svelte';
  import RunButtons from './RunButtons.svelte';

  const { now, offers, recruiting }: { now: Now; offers: Offer[]; recruiting: Offer[] } = $props();
  const members = $derived(now.group?.members ?? []);
</script>

<section aria-label="The group">
  <h2 class="eyebrow">{now.group?.name ?? 'The group'}</h2>
  <div class="scroll shaded">
    {#if members.length}
      <ul>
        {#each members as member (member.id)}
          <li>
            <DrawerButton quiet drawer={{ kind: 'character', id: member.id }}>
              <span class="spread">
                <span class="name" title={member.name}>{member.name}</span>
                {#if member.id === now.group?.leader}<span class="badge">leader</span>{/if}
                {#if member.kind !== 'player'}<span class="badge">{member.kind}</span>{/if}
                <HealthBar {member} />
              </span>
              {#if member.readouts.length}<span class="facts"><Readouts readouts={member.readouts} brief /></span>{/if}
            </DrawerButton>
          </li>
        {/each}
      </ul>
    {:else}
      <p class="aside">Nobody yet. Add the characters below, or press Invite and let the players name their own.</p>
    {/if}
    {#if recruiting.length}<div class="recruiting small"><RunButtons offers={recruiting} /></div>{/if}
  </div>
  <div class="acts scroll small stack">
    <Offers offers={offers.filter(({ style }) => style !== 'button')} />
    <div class="listed"><RunButtons offers={offers.filter(({ style }) => style === 'button')} /></div>
    <div class="pair">
      {#if members.length}<DrawerButton drawer={{ kind: 'packs' }}><Icon name="pack" />Packs</DrawerButton>{/if}
      <DrawerButton drawer={{ kind: 'more' }}><Ellipsis aria-hidden="true" />More actions</DrawerButton>
    </div>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  h2,
  .aside {
    padding: 0.55rem 0.75rem 0.15rem;
  }

  ul {
    padding: 0 0.3rem;
  }

  li > :global(button) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0;
    width: 100%;
    padding: 0.1rem 0.4rem;
    outline-offset: -2px;
    text-align: left;
  }

  .spread {
    gap: 0.3rem;
  }

  .name {
    flex: 1;
    overflow: hidden;
    font: 600 1.08rem/1.2 var(--font-display);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .badge {
    padding: 0 0.35rem;
    font-size: 0.7rem;
  }

  li :global(.bar) {
    width: 1.6rem;
  }

  .facts {
    font-size: 0.8rem;
  }

  .recruiting {
    padding: 0.2rem 0.3rem;
  }

  .recruiting :global(.offer > button) {
    justify-content: flex-start;
    padding-inline: 0.4rem;
    border-color: transparent;
  }

  .acts {
    flex: none;
    gap: 0.25rem;
    max-height: 65%;
    margin-top: auto;
    padding: 0.4rem 0.5rem;
    border-top: 1px solid var(--line);
  }

  .acts :global(.values) {
    gap: 0.15rem;
  }

  /* A menu gives up some of its width, so that it shares a line with its label. */
  .acts :global(.field:not(.switch) label) {
    white-space: nowrap;
  }

  .acts :global(select) {
    width: 8.25rem;
  }

  .listed {
    display: flex;
    flex-wrap: wrap;
    margin-inline: -0.3rem;
  }

  .listed > :global(.offer) {
    flex-grow: 1;
    min-width: 45%;
  }

  .listed :global(.offer > button) {
    justify-content: flex-start;
    gap: 0.3em;
    padding-inline: 0.3rem;
    color: var(--ink);
    text-align: left;
  }

  .listed :global(.offer > button:not(:hover, [aria-expanded='true'])) {
    border-color: transparent;
    background: none;
  }

  .pair {
    display: flex;
    gap: 0.25rem;
  }

  .pair > :global(button) {
    flex: auto;
    padding-inline: 0.3rem;
  }
</style>
