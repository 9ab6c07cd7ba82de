/** Choosing which part of a map is in view, until the user moves it themselves. */

import type { Board, Mode } from '../board';
import { around, grown, joined } from '../plane';
import type { Viewport } from './viewport';

/** The place to keep in view, and whether there are figures on the map. */
interface Subject {
  anchor: string | undefined;
  hasFigures: boolean;
}

const LARGEST_FIT = { gm: 76, player: 60, screen: 130 };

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

  afterBoardChange(): void {
    if (this.mode === 'screen' || !(this.framed || this.userMoved)) this.showFirstView(this.framed);
    else if (this.subject().anchor !== this.followed) this.follow();
  }

  /** The group stays in view if it `wasInView` before the frame changed size. */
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
    const vast = whole && viewport.scaleFor(whole) < board.framing(mode, hasFigures).smallestFit;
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
    const point = anchor && board.centre(anchor);
    const { keepsCentred, margin } = board.framing(mode, hasFigures);
    if (point && keepsCentred) viewport.centre(point, true);
    else if (point) viewport.reveal(point, margin);
    this.followed = anchor;
  }
}
