/** The group that a GM is running, kept across reloads so that two GMs each stay with their own. */

import { untrack } from 'svelte';

import { recall, remember } from '../api/storage';
import type { Viewer } from '../api/viewer.svelte';

/** Call this while the GM's page is set up, before its viewer connects. A browser tab's own choice comes first. */
export function keepToOwnGroup(viewer: Viewer): void {
  const name = `group.${viewer.key}`;
  let awaited: string | null = history.state?.group ?? recall(name);
  viewer.switchTo({ group: awaited });

  const id = $derived(viewer.view.now?.group?.id);
  $effect(() => {
    if (!id) return;
    if (awaited && awaited !== id) {
      viewer.switchTo({ group: id });
      viewer.toastError(
        `The group that you were running has ended. This is ${untrack(() => viewer.view.now?.group?.name)}.`,
      );
    }
    awaited = null;
    history.replaceState({ group: id }, '');
    remember(name, id);
  });
}
