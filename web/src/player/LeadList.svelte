<!-- @component The leads that a player has heard. A tap on one shows its hex on the map, with the way there. -->
<script lang="ts">
  import Onward from '~icons/lucide/chevron-right';

  import type { LeadView } from '../api/types';
  import { useViewer } from '../api/viewer.svelte';
  import Icon from '../widgets/controls/Icon.svelte';
  import { useFollow } from '../widgets/notes/follow';

  /** Past the newest `most`, leads are folded away with the settled ones. */
  const { most = Infinity }: { most?: number } = $props();
  const { view } = useViewer();
  const follow = useFollow();

  const open = $derived(view.leads.filter(({ settled }) => !settled));
  const older = $derived(open.slice(most));
  const settled = $derived(view.leads.filter(({ settled }) => settled));
  const isOpenable = (map: string) => map === view.map?.id || view.now?.home?.maps.some(({ value }) => value === map);
</script>

{#snippet words({ text, at, map_name, heard }: LeadView)}
  {const elsewhere = $derived(at?.map === view.map?.id ? '' : `, ${map_name}`)}
  <Icon name={at ? 'lead' : 'sound'} />
  <span class="words">
    <span class="said">{text}</span>
    <span class="soft small">{at ? `Said to be at ${at.label}${elsewhere} · ` : ''}Heard: {heard}</span>
  </span>
{/snippet}

{#snippet list(leads: LeadView[])}
  <ul>
    {#each leads as lead (lead.id)}
      {const place = $derived(lead.at)}
      <li>
        {#if place && isOpenable(place.map)}
          <button class="lead" onclick={() => follow({ type: 'ToPlace', place })}>
            {@render words(lead)}<Onward aria-hidden="true" />
          </button>
        {:else}
          <div class="lead">{@render words(lead)}</div>
        {/if}
      </li>
    {/each}
  </ul>
{/snippet}

{#if view.leads.length}
  <section aria-label="Leads">
    <h3 class="eyebrow ruled">Leads</h3>
    {@render list(open.slice(0, most))}
    {#if older.length}<details><summary>{older.length} older</summary>{@render list(older)}</details>{/if}
    {#if settled.length}<details><summary>{settled.length} settled</summary>{@render list(settled)}</details>{/if}
  </section>
{/if}

<style>
  li + li {
    border-top: 1px solid var(--line);
  }

  .lead {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    width: 100%;
    min-height: var(--tap);
    padding: 0.5rem 0;
    border: 0;
    background: none;
    font: inherit;
    text-align: left;
  }

  .lead > :global(svg) {
    flex: none;
    font-size: 1.2rem;
  }

  .words {
    display: grid;
    flex: 1;
    gap: 0.15rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .said {
    font: italic 1.08rem/1.25 var(--font-display);
    font-variant-numeric: lining-nums;
  }
</style>
