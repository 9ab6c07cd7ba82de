<!-- @component The group's members, and what the group as a whole can do. -->
<script lang="ts">
  import type { Now } from '../../api/types';
  import Icon from '../../widgets/controls/Icon.svelte';
  import { hasForm } from '../../widgets/fields/edits';
  import Offers from '../../widgets/offers/Offers.svelte';
  import Readouts from '../../widgets/panels/Readouts.svelte';
  import HealthBar from '../../widgets/status/HealthBar.svelte';
  import DrawerButton from '../DrawerButton.svelte';

  const { now }: { now: Now } = $props();
  const members = $derived(now.group?.members ?? []);
  /** What takes one tap is what play keeps asking for, so it comes first. */
  const offers = $derived([...now.status.offers].sort((a, b) => Number(hasForm(a)) - Number(hasForm(b))));
</script>

<section class="stack" aria-label="The group">
  <h2 class="eyebrow">{now.group?.name ?? 'The group'}</h2>
  {#if members.length}
    <ul>
      {#each members as member (member.id)}
        <li>
          <DrawerButton quiet drawer={{ kind: 'character', id: member.id }}>
            <span class="spread">
              <span class="name">
                {member.name}
                {#if member.id === now.group?.leader}<span class="badge">leader</span>{/if}
                {#if member.kind !== 'player'}<span class="badge">{member.kind}</span>{/if}
              </span>
              <HealthBar {member} />
            </span>
            <span class="small"><Readouts readouts={member.readouts} brief /></span>
          </DrawerButton>
        </li>
      {/each}
    </ul>
    <div class="pair">
      <DrawerButton drawer={{ kind: 'packs' }}><Icon name="pack" />Packs</DrawerButton>
      <DrawerButton drawer={{ kind: 'camp' }}><Icon name="camp" />Camp</DrawerButton>
    </div>
  {:else}
    <p class="aside">Nobody yet. Add the characters here, or press Invite and let the players name their own.</p>
  {/if}
  <Offers {offers} listed />
</section>

<style>
  section {
    gap: 0.55rem;
    padding: 0.95rem 0.75rem 0.4rem;
  }

  ul {
    margin: -0.2rem -0.45rem 0;
  }

  li > :global(button) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.1rem;
    width: 100%;
    padding: 0.25rem 0.4rem;
    text-align: left;
  }

  .name {
    min-width: 0;
    font: 600 1.12rem/1.15 var(--font-display);
  }

  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }
</style>
