/** The map's colours, in the light theme and the dark. */

import type { HexView, Run, SquareView } from '../../api/types';

export type Look = HexView['look'];
export type Colour = readonly [red: number, green: number, blue: number];

export type Tint = readonly [red: number, green: number, blue: number, alpha: number];

/** What a square map adds. `tints` lie over it, by how each square is seen. */
export interface Indoors {
  wall: Colour;
  wood: Colour;
  secret: Colour;
  grounds: Record<SquareView['ground'], Colour>;
  tints: Record<Run[3] | 'remembered' | 'unknown', Tint>;
}

export interface Palette {
  paper: Colour;
  ink: Colour;
  /** The line of what was only seen from afar. */
  pencil: Colour;
  light: Colour;
  shade: Colour;
  /** How strongly `shade` lies on the dark side of things. */
  shadow: number;
  /** How far the lines of terrain sink into its colour, to stay behind names and roads. */
  recede: number;
  veil: Colour;
  frontier: Colour;
  waterInk: Colour;
  river: Colour;
  path: Colour;
  road: Colour;
  roadInk: Colour;
  rock: Colour;
  terrains: Record<Look, Colour>;
  regions: readonly Colour[];
  indoors: Indoors;
}

export const DAY: Palette = {
  paper: [243, 234, 214],
  ink: [52, 39, 27],
  pencil: [98, 82, 62],
  light: [255, 251, 235],
  shade: [50, 46, 36],
  shadow: 0.22,
  recede: 0.1,
  veil: [222, 218, 216],
  frontier: [150, 53, 31],
  waterInk: [44, 84, 106],
  river: [156, 195, 203],
  path: [112, 62, 30],
  road: [240, 216, 164],
  roadInk: [104, 62, 32],
  rock: [92, 62, 44],
  terrains: {
    plains: [218, 214, 160],
    farmland: [230, 208, 144],
    hills: [210, 192, 142],
    forest: [168, 187, 128],
    'deep forest': [128, 159, 126],
    jungle: [138, 182, 138],
    swamp: [172, 181, 150],
    desert: [238, 208, 162],
    snow: [234, 239, 238],
    mountains: [198, 184, 164],
    water: [164, 198, 202],
  },
  regions: [
    [200, 70, 50],
    [50, 100, 200],
    [150, 70, 180],
    [220, 150, 0],
    [0, 150, 140],
    [220, 80, 150],
  ],
  indoors: {
    wall: [42, 31, 22],
    wood: [214, 164, 98],
    secret: [86, 64, 131],
    grounds: {
      floor: [250, 244, 228],
      difficult: [224, 208, 176],
      'shallow water': [186, 216, 218],
      'deep water': [116, 164, 188],
      whirlpool: [116, 164, 188],
      pit: [58, 46, 38],
      lava: [232, 112, 44],
      ice: [214, 234, 242],
      snow: [255, 255, 255],
    },
    tints: {
      bright: [255, 200, 84, 0.24],
      dim: [128, 84, 38, 0.32],
      dark: [30, 26, 44, 0.58],
      remembered: [218, 221, 226, 0.56],
      unknown: [104, 100, 122, 0.24],
    },
  },
};

export const NIGHT: Palette = {
  paper: [27, 24, 20],
  ink: [226, 212, 180],
  pencil: [198, 186, 158],
  light: [146, 142, 122],
  shade: [6, 8, 10],
  shadow: 0.45,
  recede: 0.34,
  veil: [24, 23, 34],
  frontier: [233, 153, 108],
  waterInk: [138, 182, 204],
  river: [40, 74, 98],
  path: [214, 176, 118],
  road: [190, 156, 100],
  roadInk: [34, 25, 17],
  rock: [22, 15, 12],
  terrains: {
    plains: [72, 76, 44],
    farmland: [94, 79, 40],
    hills: [82, 68, 44],
    forest: [44, 72, 42],
    'deep forest': [26, 54, 44],
    jungle: [32, 70, 52],
    swamp: [48, 60, 52],
    desert: [98, 74, 48],
    snow: [84, 92, 102],
    mountains: [68, 62, 62],
    water: [32, 58, 76],
  },
  regions: DAY.regions,
  indoors: {
    wall: [214, 198, 164],
    wood: [138, 94, 48],
    secret: [195, 177, 236],
    grounds: {
      floor: [84, 75, 62],
      difficult: [66, 56, 42],
      'shallow water': [58, 96, 110],
      'deep water': [30, 60, 88],
      whirlpool: [30, 60, 88],
      pit: [10, 8, 8],
      lava: [196, 76, 24],
      ice: [108, 134, 150],
      snow: [150, 156, 164],
    },
    tints: {
      bright: [255, 186, 84, 0.26],
      dim: [44, 26, 10, 0.26],
      dark: [6, 6, 14, 0.62],
      remembered: [50, 60, 76, 0.6],
      unknown: [14, 13, 22, 0.42],
    },
  },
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
