/** The keys that work a map. */

export const ARROWS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const ZOOMS: Record<string, number> = { '+': 1, '=': 1, '-': -1 };
