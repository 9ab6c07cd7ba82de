/**
 * Keeps the second half of a double tap from landing on a control that has slid under the pointer.
 *
 * After each tap its spot is watched. If another control comes to be there, a small invisible element covers the spot
 * for a moment. A control that stays where it is, such as a stepper's, takes taps as fast as they come.
 */

const CONTROL = 'button, a, input, select, summary, label, [role="button"]';
const MAP = '[role="application"]';

/** The slowest double click that a system's settings allow. */
const DOUBLE_TAP_MS = 900;
/** A slow reply moves things later than that, perhaps just as an impatient second tap is on its way. */
const WATCHED_MS = 3000;
const REACTION_MS = 400;

/** How far a second tap strays from the first, in pixels. */
const STRAY = { mouse: 8, finger: 20 };

let stopWatching = () => {};

export function guardDoubleTaps(): void {
  addEventListener(
    'pointerup',
    (tap) => {
      if (!(tap.target instanceof Element) || tap.target.matches('.tap-guard')) return;
      stopWatching();
      stopWatching = watch(tap);
    },
    { capture: true },
  );
}

/** Whatever is drawn on a map belongs to the map, and is no control. */
function controlAt({ clientX, clientY }: PointerEvent): Element | null {
  const element = document.elementFromPoint(clientX, clientY);
  return !element || element.closest(MAP) ? null : element.closest(CONTROL);
}

/** Watches a tap's spot until the returned function is called. A control that changes its words counts as another. */
function watch(tap: PointerEvent): () => void {
  const tapped = controlAt(tap);
  const since = performance.now();
  const words = tapped?.textContent;
  const changes = new MutationObserver(check);
  let frame = 0;

  function check(): void {
    const there = controlAt(tap);
    const waited = performance.now() - since;
    if (waited > WATCHED_MS) return stop();
    if (there === tapped && there?.textContent === words) return;
    stop();
    coverSpot(tap, Math.max(DOUBLE_TAP_MS - waited, REACTION_MS));
  }

  /** Scrolling and transitions move things without any mutation. */
  function checkEachFrame(): void {
    frame = requestAnimationFrame(checkEachFrame);
    check();
  }

  function stop(): void {
    changes.disconnect();
    cancelAnimationFrame(frame);
  }

  changes.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  checkEachFrame();
  return stop;
}

function coverSpot({ clientX, clientY, pointerType }: PointerEvent, lasts: number): void {
  const reach = pointerType === 'mouse' ? STRAY.mouse : STRAY.finger;
  const cover = document.createElement('div');
  cover.className = 'tap-guard';
  Object.assign(cover.style, {
    position: 'fixed',
    zIndex: '1000',
    left: `${clientX - reach}px`,
    top: `${clientY - reach}px`,
    width: `${2 * reach}px`,
    height: `${2 * reach}px`,
  });
  // This keeps the focus where it is. It also stops a phone from moving the tap to the nearest button.
  cover.onmousedown = (press) => press.preventDefault();
  cover.onwheel = () => cover.remove();
  document.body.append(cover);
  setTimeout(() => cover.remove(), lasts);
}
