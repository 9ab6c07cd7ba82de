/** Which part of a board is in view, where the viewer has not chosen it. */

import type { Board, Mode } from '../board';
import { around, grown, joined } from '../plane';
import type { Viewport } from './viewport';

/** The place to keep in view, and whether there are figures on the map. */
interface Subject {
  home: string | undefined;
  figured: boolean;
}

const LARGEST_FIT = { gm: 76, player: 60, screen: 130 };
/** A square map that would be smaller than this is shown round the figure instead of whole. */
const SMALLEST_FIT = { gm: 12, player: Infinity, screen: 28 };
const SMALLEST_ZONE_FIT = 18;
/** What is shown of a map with nothing on it. */
const BLANK_PAPER = { left: 0, top: 0, right: 20, bottom: 16 };

export class Framing {
  /** Until someone takes hold of the map, it keeps its first view through changes of size. */
  held = false;
  private framed = false;
  /** Where the group was last brought into view. A hidden map catches up when it is shown. */
  private followed: string | undefined;

  constructor(
    private readonly viewport: Viewport,
    private readonly board: Board,
    private readonly mode: Mode,
    private readonly subject: () => Subject,
  ) {}

  /** After the board has changed. */
  keepUp(): void {
    if (this.mode === 'screen' || !(this.framed || this.held)) this.showFirstView(this.framed);
    else if (this.subject().home !== this.followed) this.follow();
  }

  /** After the frame has changed size. The group stays in view if it was being `watched`. */
  refit(watched: boolean): void {
    if (!this.held) this.showFirstView(false);
    else if (watched || this.subject().home !== this.followed) this.follow();
  }

  showFirstView(smoothly: boolean): void {
    const { viewport, board, mode } = this;
    const frame = viewport.leaflet.getContainer();
    if (!frame.clientWidth || !frame.clientHeight) return;
    const { home, figured } = this.subject();
    const point = home ? board.centre(home) : null;
    const extent = board.extent();
    const boxes = [extent, point && around(point, 1)].filter((box) => box !== null);
    const whole = boxes.length ? grown(boxes.reduce(joined), 0.2) : null;
    const smallest = board.kind === 'zone' ? SMALLEST_ZONE_FIT : figured ? SMALLEST_FIT[mode] : 0;
    const vast = whole && viewport.scaleFor(whole) < smallest;
    if (point && (mode === 'player' || vast)) viewport.centre(point, smoothly);
    else if (whole) viewport.fit(whole, LARGEST_FIT[mode], smoothly);
    else if (mode === 'gm') viewport.fit(BLANK_PAPER, board.readable, smoothly);
    this.framed = (mode === 'player' ? point : extent) !== null;
    this.followed = home;
  }

  focus(label: string): void {
    const point = this.board.centre(label);
    if (!point) return;
    this.held = this.mode !== 'screen';
    this.viewport.centre(point, true);
  }

  private follow(): void {
    const { viewport, board, mode } = this;
    if (!viewport.leaflet.getContainer().clientWidth) return;
    const { home, figured } = this.subject();
    const [point, zoned] = [home && board.centre(home), board.kind === 'zone'];
    // A figure needs room to see where it can go next.
    if (point && zoned && mode === 'player') viewport.centre(point, true);
    else if (point) viewport.reveal(point, figured || zoned ? 6 : 2);
    this.followed = home;
  }
}
