/** An attachment for something that a search has led to. */

import type { Attachment } from 'svelte/attachments';

import type { Viewer } from '../../api/viewer.svelte';

/** Picks an element out once, when the viewer seeks its `id`. */
export function spotlightIfSought(viewer: Viewer, id: string): Attachment<HTMLElement> {
  return (element) => {
    if (viewer.sought !== id || element.offsetParent === null) return;
    viewer.sought = null;
    spotlight(element);
  };
}

/** Unfolds an element, scrolls to it, focuses it and tints it for a moment. */
export function spotlight(element: HTMLElement): void {
  element.querySelector(':scope > details')?.setAttribute('open', '');
  element.tabIndex = -1;
  element.classList.remove('spotlit');
  // After whatever holds it has been laid out, and has taken the focus for itself.
  requestAnimationFrame(() => {
    element.classList.add('spotlit');
    element.focus({ preventScroll: true });
    element.scrollIntoView({ block: element.offsetHeight < innerHeight / 2 ? 'center' : 'start' });
  });
}
