/** The state of a campaign as one viewer knows it, merged from the server's updates. */

/* eslint-disable svelte/prefer-svelte-reactivity -- Parts are replaced whole, so that unchanged ones stay identical. */

import { Bulletins, missedHarm } from './bulletins.svelte';
import type { Card, Chunk, LeadView, LogLine, LogPage, MapInfo, Marker, Now, Update } from './types';

/** What one viewer has been sent: the fold of its updates. */
export class View {
  now = $state.raw<Now | null>(null);
  map = $state.raw<MapInfo | null>(null);
  chunks = $state.raw<ReadonlyMap<string, Chunk>>(new Map());
  markers = $state.raw<Marker[]>([]);
  leads = $state.raw<LeadView[]>([]);
  readonly bulletins = new Bulletins();
  #log = $state.raw<LogPage[]>([]);

  /** The log, newest first. */
  readonly lines: LogLine[] = $derived(this.#log.flatMap((page) => page.lines).reverse());
  /** The newest line that is more than bookkeeping. */
  readonly latest: LogLine | undefined = $derived(this.lines.find(({ minor }) => !minor));
  /** The number of the newest page that is not held, or -1 if all are. */
  readonly olderPage: number = $derived((this.#log[0]?.page ?? 0) - 1);

  apply(update: Update): void {
    const lastEntry = this.lines[0]?.entry ?? 0;
    const isNewConnection = update.version === 1;
    const missed = isNewConnection ? missedHarm(this.now, update.now) : [];
    if (update.fresh) {
      this.map = null;
      this.chunks = new Map();
      this.markers = [];
      this.leads = [];
      this.#log = [];
    }
    this.now = update.now ?? this.now;
    this.map = update.map ?? this.map;
    this.markers = update.markers ?? this.markers;
    this.leads = update.leads ?? this.leads;
    if (update.chunks.length) this.chunks = new Map([...this.chunks, ...byKey(update.chunks)]);
    this.#log = this.#log.filter(({ page }) => page < update.pages);
    update.log.forEach((page) => this.addLogPage(page));
    const wasUndone = (this.lines[0]?.entry ?? 0) < lastEntry;
    if (wasUndone) this.bulletins.clear();
    this.bulletins.addRolls(update.rolls, Boolean(this.now?.to_roll.length));
    this.bulletins.addAlerts([...missed, ...update.alerts]);
  }

  addLogPage(fetched: LogPage): void {
    this.#log = [...this.#log.filter(({ page }) => page !== fetched.page), fetched].sort((a, b) => a.page - b.page);
  }

  /** Whether the card is about something that stands on the map, rather than something going on. */
  isThing(card: Card): boolean {
    return this.markers.some(({ id }) => id === card.id);
  }
}

export function byKey(chunks: Chunk[]): ReadonlyMap<string, Chunk> {
  return new Map(chunks.map((chunk) => [chunk.key, chunk]));
}
