/** Strokes on a canvas. */

import { beside, type Point } from '../plane';

export type Line = readonly Point[];

export function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const ink = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!ink) throw new Error('This browser has no canvas left to draw the map on.');
  return ink;
}

function trace(ink: CanvasRenderingContext2D, lines: readonly Line[]): void {
  ink.beginPath();
  for (const line of lines) line.forEach(({ x, y }, index) => (index ? ink.lineTo(x, y) : ink.moveTo(x, y)));
}

export function stroke(
  ink: CanvasRenderingContext2D,
  lines: readonly Line[],
  colour: string,
  width: number,
  { dashes = [], ends = 'round' }: { dashes?: number[]; ends?: CanvasLineCap } = {},
): void {
  trace(ink, lines);
  ink.lineCap = ends;
  ink.lineJoin = 'round';
  ink.strokeStyle = colour;
  ink.lineWidth = width;
  ink.setLineDash(dashes);
  ink.stroke();
}

export function fill(ink: CanvasRenderingContext2D, shapes: readonly Line[], colour: string): void {
  trace(ink, shapes);
  ink.fillStyle = colour;
  ink.fill();
}

/** The outline of a line whose width varies from 0 to 1 along it. */
export const ribbon = (line: Line, width: (along: number) => number): Line => [
  ...beside(line, (along) => width(along) / 2),
  ...beside(line, (along) => -width(along) / 2).reverse(),
];

/** The mark of a nib, which swells in the middle and lifts at both ends. */
export const nib = (line: Line, width: number): Line =>
  ribbon(line, (along) => width * (0.35 + 0.8 * Math.sin(Math.PI * along)));
