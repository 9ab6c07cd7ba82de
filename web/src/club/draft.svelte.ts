/** A form's unsent words, which this device keeps through a reload. */

import { idempotencyKey } from '../api/routes';
import { recall, remember } from '../api/storage';
import type { Viewer } from '../api/viewer.svelte';

const placeOf = (viewer: Viewer, name: string) => `draft.${viewer.view.now?.me ?? viewer.key}.${name}`;

/** The name of the draft of a new report about this expedition, or about none. */
export const newReport = (expedition: string | null) => `report of ${expedition}`;

/** The name of the draft of a new expedition. */
export const NEW_EXPEDITION = 'expedition';

export const hasDraft = (viewer: Viewer, name: string) => recall(placeOf(viewer, name)) !== null;

/** Change the draft of a form that is not showing. One that has not been begun starts as `blank`. */
export function fillDraft<T extends object>(viewer: Viewer, name: string, blank: T, change: Partial<T>): void {
  const place = placeOf(viewer, name);
  const typed = JSON.parse(recall(place) ?? 'null') as T | null;
  remember(place, JSON.stringify({ ...blank, key: idempotencyKey(), ...typed, ...change }));
}

/** What is typed in a form. `key` is kept with it, so that however often it is sent, it is posted once. */
export class Draft<T extends object> {
  typed = $state<(T & { key: string }) | null>(null);

  /** Construct this while a component is set up. `name` tells the form from the viewer's others. */
  constructor(viewer: Viewer, name: string) {
    const place = placeOf(viewer, name);
    if (viewer.role === 'onlooker') return;
    this.typed = JSON.parse(recall(place) ?? 'null') as typeof this.typed;
    $effect(() => remember(place, this.typed && JSON.stringify(this.typed)));
  }

  start(fields: T): void {
    this.typed = { ...fields, key: idempotencyKey() };
  }

  drop(): void {
    this.typed = null;
  }
}
