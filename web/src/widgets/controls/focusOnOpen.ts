import type { Attachment } from 'svelte/attachments';

/** For something that a tap has opened: brings it into view with the focus, which goes back when it closes. */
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
