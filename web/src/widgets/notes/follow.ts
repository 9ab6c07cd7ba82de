/** How the screen around a note follows its links. */

import { createContext } from 'svelte';

import type { Note, ToRoll } from '../../api/types';
import type { Viewer } from '../../api/viewer.svelte';

export type Link = Note['links'][string];

/** Each screen whose notes have links provides this. */
export const [useFollow, provideFollow] = createContext<(link: Link) => void>();

/** Sends a roll. Its result or its refusal is shown as a toast, unless the log is in sight. */
export function roll(viewer: Viewer, { action, args }: ToRoll): Promise<void> {
  return viewer.tap(async () => {
    const refusal = await viewer.act({ action, args });
    if (refusal) viewer.toastError(refusal.reason);
  });
}
