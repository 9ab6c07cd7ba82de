/** Keeping what is posted on the board current. */

import { Fetched } from '../api/fetched.svelte';
import type { Gives, Takes } from '../api/routes';
import type { Viewer } from '../api/viewer.svelte';

/**
 * A reply that a phone fetches again when the board changes, its map grows or its connection comes back. A GM's also
 * says who is away, so it follows every other change too.
 */
export function fetchPosted<R extends 'board' | 'reports'>(viewer: Viewer, route: R, body: () => Takes<R>) {
  const edition = $derived(viewer.view.now?.board);
  const revision = $derived(viewer.role === 'gm' ? viewer.revision : 0);
  return new Fetched<Gives<R>>(() => {
    void [edition, revision, viewer.view.chunks, viewer.connection];
    const asked = body();
    return () => viewer.ask(route, asked);
  });
}
