/** Replies from the server that are fetched again when what they rest on changes. */

import { asFailure, type Gives, type Route, type Takes } from './routes';
import type { Viewer } from './viewer.svelte';

const SETTLE_MS = 60;

/** A reply that is kept current. The last good `value` stays while another is fetched, and beside a `problem`. */
export class Fetched<T> {
  value = $state.raw<T | null>(null);
  problem = $state('');
  pending = $state(false);

  /**
   * Construct this while a component is set up. `plan` reads the state that the reply rests on, and gives the request
   * to make, or null for none. It runs again when that state changes, and an overtaken reply is dropped.
   */
  constructor(plan: () => (() => Promise<T>) | null) {
    let delay = 0;
    $effect(() => {
      const request = plan();
      this.pending = request !== null;
      if (!request) {
        this.value = null;
        this.problem = '';
        return;
      }
      let wanted = true;
      const timer = setTimeout(async () => {
        try {
          const value = await request();
          if (wanted) {
            this.value = value;
            this.problem = '';
          }
        } catch (error) {
          if (wanted) this.problem = asFailure(error).message;
        }
        if (wanted) this.pending = false;
      }, delay);
      delay = SETTLE_MS;
      return () => {
        wanted = false;
        clearTimeout(timer);
      };
    });
  }
}

/** A reply fetched through a viewer, again whenever its view changes. With no `body`, nothing is asked. */
export function fetchLive<R extends Route>(viewer: Viewer, route: R, body: () => Takes<R> | null): Fetched<Gives<R>> {
  return new Fetched(() => {
    void viewer.revision;
    const asked = body();
    return asked && (() => viewer.ask(route, asked));
  });
}
