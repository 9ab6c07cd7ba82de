<!-- @component A seat's characters, to switch among. Of many, only those who are out or have news show until asked. -->
<script lang="ts">
  import Out from '~icons/lucide/compass';
  import AtHome from '~icons/lucide/house';

  import type { Viewer } from '../../api/viewer.svelte';

  interface Props {
    /** Each character's view, with the name to use while that has none. */
    played: { name: string; viewer: Viewer }[];
    current: Viewer;
    onpick: (viewer: Viewer) => void;
  }

  const FITS_A_LINE = 3;

  const { played, current, onpick }: Props = $props();
  let showsAll = $state(false);

  const nameOf = ({ view: { now } }: Viewer) => now?.group?.members.find(({ id }) => id === now.me)?.name;
  const isAtHome = ({ view }: Viewer) => Boolean(view.now?.home);

  function newsOf({ view }: Viewer): string {
    if (view.now?.waiting.some((wait) => wait.questions.length)) return 'asked';
    return view.bulletins.alerts.length ? 'news' : '';
  }

  const pressing = $derived(played.filter(({ viewer }) => viewer === current || !isAtHome(viewer) || newsOf(viewer)));
  const folds = $derived(played.length > FITS_A_LINE && pressing.length < played.length);
  const listed = $derived(folds && !showsAll ? pressing : played);
  const isSomeoneAtHome = $derived(played.some(({ viewer }) => isAtHome(viewer)));
</script>

{#if played.length > 1}
  <div class="row" role="group" aria-label="Your characters">
    {#each listed as { name, viewer } (viewer)}
      <button aria-pressed={viewer === current} onclick={() => onpick(viewer)}>
        {#if isAtHome(viewer)}<AtHome role="img" aria-label="At home:" />
        {:else if isSomeoneAtHome}<Out role="img" aria-label="Out:" />{/if}
        {nameOf(viewer) ?? (name || 'Gone')}
        {#if viewer !== current && newsOf(viewer)}<span class="badge loud">{newsOf(viewer)}</span>{/if}
      </button>
    {/each}
    {#if folds}
      <button class="more" aria-expanded={showsAll} onclick={() => (showsAll = !showsAll)}>
        {showsAll ? 'Fewer' : `${played.length - pressing.length} more at home`}
      </button>
    {/if}
  </div>
{/if}

<style>
  .row {
    padding: 0 1rem 0.4rem;
  }
</style>
