/** An attachment for something that a tap has opened. */

import type { Attachment } from 'svelte/attachments';

/** Scrolls to an element and focuses it. The focus goes back to the opener when the element is removed. */
export const focusOnOpen: Attachment<HTMLElement> = (element) => {
  const opener = document.activeElement;
  const blank = element.querySelector<HTMLElement>('input:required:invalid, textarea:required:invalid');
  element.tabIndex = -1;
  (blank ?? element).focus({ preventScroll: true });
  element.scrollIntoView({ block: 'nearest' });
  return () => {
    const held = element.contains(document.activeElement) || document.activeElement === document.body;
    if (held && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  };
};
