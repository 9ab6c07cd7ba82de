/** What a phone or the TV shows once, as it happens: rolls as they land, and alerts. */

import type { Alert, Now, RollResult } from './types';

const ROLLS_SHOWN_MS = 8000;
const MOST_ROLLS = 8;
const MOST_ALERTS = 3;

/** An alert for any health that a player lost between two connections, as when their phone slept. */
export function missedHarm(before: Now | null, after: Now | null): Alert[] {
  const [was, is] = [before, after].map((now) => now?.group?.members.find(({ id }) => id === after?.me));
  if (!was || !is || is.hp >= was.hp) return [];
  return [{ kind: 'harm', text: `While you were away, ${is.name}'s health fell from ${was.hp} to ${is.hp}.` }];
}

/** The rolls and alerts that a screen has been sent and has not yet put away. */
export class Bulletins {
  /** The rolls of the latest batch, oldest first. */
  rolls = $state.raw<RollResult[]>([]);
  /** Whether one of them landed a moment ago. */
  justLanded = $state(false);
  alerts = $state.raw<Alert[]>([]);

  #batchIsOpen = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Takes an update's rolls. Those that land while `othersAreDue` are kept together with the ones that follow. */
  addRolls(rolls: RollResult[], othersAreDue: boolean): void {
    const batchBegins = !this.#batchIsOpen && (rolls.length > 0 || othersAreDue);
    if (batchBegins) this.rolls = [];
    this.#batchIsOpen = othersAreDue;
    if (!rolls.length) return;
    this.rolls = [...this.rolls, ...rolls].slice(-MOST_ROLLS);
    this.justLanded = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.justLanded = false), ROLLS_SHOWN_MS);
  }

  /** Takes an update's alerts. A new one replaces any of its kind, but harm adds to harm, and is dropped last. */
  addAlerts(alerts: Alert[]): void {
    if (!alerts.length) return;
    const kept = this.alerts.filter((old) => old.kind === 'harm' || !alerts.some(({ kind }) => kind === old.kind));
    const all = [...kept, ...alerts];
    const harm = all.filter(({ kind }) => kind === 'harm');
    const shown = [...all.filter((alert) => !harm.includes(alert)), ...harm].slice(-MOST_ALERTS);
    this.alerts = all.filter((alert) => shown.includes(alert));
  }

  /** Puts away the alerts of one kind, or all of them. */
  dismiss(kind?: Alert['kind']): void {
    this.alerts = this.alerts.filter((alert) => kind && alert.kind !== kind);
  }

  /** Puts everything away, as what it told of has been undone. */
  clear(): void {
    this.rolls = [];
    this.alerts = [];
  }
}
