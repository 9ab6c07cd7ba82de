/** Stroking and filling lines on a canvas. */

import { offsetLine, type Point } from '../plane';

export type Line = readonly Point[];

export function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const ctx = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!ctx) throw new Error('This browser has no canvas left to draw the map on.');
  return ctx;
}

function trace(ctx: CanvasRenderingContext2D, lines: readonly Line[]): void {
  ctx.beginPath();
  for (const line of lines) {
    line.forEach(({ x, y }, index) => {
      if (index === 0) ctx.moveTo(x, y);
      else ctx.lineTo(x, y);
    });
  }
}

export function stroke(
  ctx: CanvasRenderingContext2D,
  lines: readonly Line[],
  colour: string,
  width: number,
  { dashes = [], ends = 'round' }: { dashes?: number[]; ends?: CanvasLineCap } = {},
): void {
  trace(ctx, lines);
  ctx.lineCap = ends;
  ctx.lineJoin = 'round';
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.setLineDash(dashes);
  ctx.stroke();
}

export function fill(ctx: CanvasRenderingContext2D, shapes: readonly Line[], colour: string): void {
  trace(ctx, shapes);
  ctx.fillStyle = colour;
  ctx.fill();
}

/** The outline of a line whose width varies from 0 to 1 along it. */
export const ribbon = (line: Line, width: (along: number) => number): Line => [
  ...offsetLine(line, (along) => width(along) / 2),
  ...offsetLine(line, (along) => -width(along) / 2).reverse(),
];

/** The outline of a pen stroke, which swells in the middle and lifts at both ends. */
export const taperedLine = (line: Line, width: number): Line =>
  ribbon(line, (along) => width * (0.35 + 0.8 * Math.sin(Math.PI * along)));
