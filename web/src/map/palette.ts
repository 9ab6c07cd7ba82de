/** The map's paints, by day and for a dim room. */

import type { HexView } from '../api/types';

export type Look = HexView['look'];
export type Colour = readonly [red: number, green: number, blue: number];

export interface Palette {
  paper: Colour;
  ink: Colour;
  /** The line of what was only seen from afar. */
  pencil: Colour;
  light: Colour;
  shade: Colour;
  /** How strongly `shade` lies on the dark side of things. */
  shadow: number;
  veil: Colour;
  frontier: Colour;
  waterInk: Colour;
  river: Colour;
  path: Colour;
  road: Colour;
  roadInk: Colour;
  rock: Colour;
  washes: Record<Look, Colour>;
  regions: readonly Colour[];
}

export const DAY: Palette = {
  paper: [243, 234, 214],
  ink: [52, 39, 27],
  pencil: [112, 95, 73],
  light: [255, 251, 235],
  shade: [46, 48, 44],
  shadow: 0.22,
  veil: [214, 211, 216],
  frontier: [150, 53, 31],
  waterInk: [44, 84, 106],
  river: [142, 190, 205],
  path: [112, 62, 30],
  road: [240, 216, 164],
  roadInk: [104, 62, 32],
  rock: [150, 108, 76],
  washes: {
    plains: [216, 214, 150],
    farmland: [233, 207, 130],
    hills: [208, 189, 132],
    forest: [158, 185, 116],
    'deep forest': [108, 150, 116],
    jungle: [112, 176, 128],
    swamp: [160, 174, 146],
    desert: [240, 204, 152],
    snow: [232, 239, 242],
    mountains: [186, 172, 158],
    water: [146, 191, 203],
  },
  regions: [
    [200, 70, 50],
    [50, 100, 200],
    [150, 70, 180],
    [220, 150, 0],
    [0, 150, 140],
    [220, 80, 150],
  ],
};

export const NIGHT: Palette = {
  paper: [27, 24, 20],
  ink: [226, 212, 180],
  pencil: [164, 153, 131],
  light: [168, 162, 138],
  shade: [6, 8, 10],
  shadow: 0.45,
  veil: [24, 23, 34],
  frontier: [233, 153, 108],
  waterInk: [138, 182, 204],
  river: [44, 88, 118],
  path: [214, 176, 118],
  road: [190, 156, 100],
  roadInk: [34, 25, 17],
  rock: [22, 15, 12],
  washes: {
    plains: [72, 76, 44],
    farmland: [94, 79, 40],
    hills: [82, 68, 44],
    forest: [44, 72, 42],
    'deep forest': [26, 54, 44],
    jungle: [28, 76, 54],
    swamp: [48, 60, 52],
    desert: [108, 78, 48],
    snow: [94, 104, 116],
    mountains: [68, 62, 62],
    water: [30, 62, 86],
  },
  regions: DAY.regions,
};

export const css = ([red, green, blue]: Colour, alpha = 1): string => `rgba(${red},${green},${blue},${alpha})`;

export const mix = (from: Colour, to: Colour, part: number): Colour => [
  Math.round(from[0] + (to[0] - from[0]) * part),
  Math.round(from[1] + (to[1] - from[1]) * part),
  Math.round(from[2] + (to[2] - from[2]) * part),
];

/** Call `use` with the page's palette now and whenever its theme changes. Returns the way to stop. */
export function followTheme(use: (palette: Palette) => void): () => void {
  const page = document.documentElement;
  const read = () => use(page.dataset.theme === 'dark' ? NIGHT : DAY);
  const observer = new MutationObserver(read);
  observer.observe(page, { attributeFilter: ['data-theme'] });
  read();
  return () => observer.disconnect();
}
