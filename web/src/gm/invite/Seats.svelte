<!-- @component Who has a seat, whether they are connected, and the code that gets each seat back. -->
<script lang="ts">
  import type { SeatView } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import ShortCode from '../../widgets/controls/ShortCode.svelte';

  const { seats, onfree }: { seats: SeatView[]; onfree: (id: string) => Promise<void> } = $props();
  const viewer = useViewer();
</script>

<h3 class="eyebrow ruled">Seats</h3>
<ul class="stack" aria-label="Seats">
  {#each seats as { id, characters, connected, code } (id)}
    {const names = $derived(characters.map(({ label }) => label).join(' and '))}
    <li class="spread">
      <div>
        <b>{names}</b> <span class={['badge', { good: connected }]}>{connected ? 'here' : 'away'}</span>
        <p class="soft small">Rejoin code <ShortCode {code} /></p>
      </div>
      <button
        aria-label="Free the seat of {names}"
        aria-disabled={viewer.busy}
        onclick={() => viewer.tap(() => onfree(id))}
      >
        Free
      </button>
    </li>
  {:else}
    <li class="soft">Nobody has joined yet.</li>
  {/each}
</ul>

<style>
  ul {
    gap: 0.4rem;
  }
</style>
