<!-- @component An expedition's date, as the leaf of a calendar, beside its title, its hour and how far it has got. -->
<script lang="ts">
  import type { ExpeditionView } from '../api/types';
  import { hourOf, leafOf } from './times';

  const { expedition, past }: { expedition: ExpeditionView; past: boolean } = $props();
  const { title, starts, hours, stage, seats, going, author } = $derived(expedition);
  const leaf = $derived(leafOf(starts));
  const year = $derived(new Date(starts * 1000).getFullYear());
  const free = $derived(seats - going.length);

  function badge(): { text: string; tone?: 'good' | 'loud' } {
    if (stage === 'cancelled') return { text: 'Cancelled' };
    if (stage === 'home') return { text: 'Back home' };
    if (stage === 'out') return past ? { text: 'Not back' } : { text: 'Out now', tone: 'loud' };
    if (past) return { text: 'Did not set out' };
    return free > 0 ? { text: `${free} ${free === 1 ? 'seat' : 'seats'} free`, tone: 'good' } : { text: 'Full' };
  }
</script>

<header class={{ past, cancelled: stage === 'cancelled' }}>
  <time class="leaf" datetime={new Date(starts * 1000).toISOString()}>
    <span class="weekday">{leaf.weekday}</span> <b>{leaf.day}</b> <span>{leaf.month}</span>
  </time>
  <div>
    <h3>{title}</h3>
    <p>
      <b>{hourOf(starts)}</b>
      <span class="soft">for {hours} h{year < new Date().getFullYear() ? `, in ${year}` : ''}</span>
    </p>
    <p class="small soft"><span class={['badge', badge().tone]}>{badge().text}</span> Posted by {author || 'the GM'}</p>
  </div>
</header>

<style>
  header {
    display: grid;
    grid-template-columns: 3.3rem minmax(0, 1fr);
    align-items: start;
    gap: 0.8rem;
  }

  .leaf {
    display: grid;
    overflow: hidden;
    padding-bottom: 0.2rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--sheet);
    font-size: 0.8rem;
    text-align: center;
  }

  .weekday {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }

  :is(.past, .cancelled) .weekday {
    background: var(--sunk);
    color: var(--ink-soft);
  }

  .leaf b {
    font: 600 1.7rem/1.15 var(--font-display);
    font-variant-numeric: lining-nums;
  }

  h3 {
    font-size: 1.3rem;
  }

  .cancelled h3 {
    text-decoration: line-through;
  }

  p {
    margin-top: 0.1rem;
  }

  .badge {
    margin-right: 0.2rem;
  }
</style>
