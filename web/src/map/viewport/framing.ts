/** Which part of a board is in view, where the viewer has not chosen it. */

import type { Board, Mode } from '../board';
import { around, grown, joined } from '../plane';
import type { Viewport } from './viewport';

/** The place to keep in view, and whether there are figures on the map. */
interface Subject {
  anchor: string | undefined;
  hasFigures: boolean;
}

const LARGEST_FIT = { gm: 76, player: 60, screen: 130 };
/** A square map that would be smaller than this is shown round the figure instead of whole. */
const SMALLEST_FIT = { gm: 12, player: Infinity, screen: 28 };
const SMALLEST_ZONE_FIT = 18;
/** What is shown of a map with nothing on it. */
const BLANK_PAPER = { left: 0, top: 0, right: 20, bottom: 16 };

export class Framing {
  /** Until someone takes hold of the map, it keeps its first view through changes of size. */
  userMoved = false;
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
  afterBoardChange(): void {
    if (this.mode === 'screen' || !(this.framed || this.userMoved)) this.showFirstView(this.framed);
    else if (this.subject().anchor !== this.followed) this.follow();
  }

  /** After the frame has changed size. The group stays in view if it was being `wasInView`. */
  afterResize(wasInView: boolean): void {
    if (!this.userMoved) this.showFirstView(false);
    else if (wasInView || this.subject().anchor !== this.followed) this.follow();
  }

  showFirstView(smoothly: boolean): void {
    const { viewport, board, mode } = this;
    const frame = viewport.leaflet.getContainer();
    if (!frame.clientWidth || !frame.clientHeight) return;
    const { anchor, hasFigures } = this.subject();
    const point = anchor ? board.centre(anchor) : null;
    const extent = board.extent();
    const boxes = [extent, point && around(point, 1)].filter((box) => box !== null);
    const whole = boxes.length ? grown(boxes.reduce(joined), 0.2) : null;
    const smallest = board.kind === 'zone' ? SMALLEST_ZONE_FIT : hasFigures ? SMALLEST_FIT[mode] : 0;
    const vast = whole && viewport.scaleFor(whole) < smallest;
    if (point && (mode === 'player' || vast)) viewport.centre(point, smoothly);
    else if (whole) viewport.fit(whole, LARGEST_FIT[mode], smoothly);
    else if (mode === 'gm') viewport.fit(BLANK_PAPER, board.readableScale, smoothly);
    this.framed = (mode === 'player' ? point : extent) !== null;
    this.followed = anchor;
  }

  focus(label: string): void {
    const point = this.board.centre(label);
    if (!point) return;
    this.userMoved = this.mode !== 'screen';
    this.viewport.centre(point, true);
  }

  private follow(): void {
    const { viewport, board, mode } = this;
    if (!viewport.leaflet.getContainer().clientWidth) return;
    const { anchor, hasFigures } = this.subject();
    const [point, zoned] = [anchor && board.centre(anchor), board.kind === 'zone'];
    // A figure needs room to see where it can go next.
    if (point && zoned && mode === 'player') viewport.centre(point, true);
    else if (point) viewport.reveal(point, hasFigures || zoned ? 6 : 2);
    this.followed = anchor;
  }
}
