/** The picture for each icon that a rulebook may name. */

import type { Component } from 'svelte';
import add from '~icons/lucide/plus';
import animal from '~icons/game-icons/donkey';
import calendar from '~icons/lucide/calendar';
import clock from '~icons/game-icons/sands-of-time';
import coins from '~icons/game-icons/two-coins';
import condition from '~icons/game-icons/aura';
import dice from '~icons/game-icons/perspective-dice-six-faces-five';
import edit from '~icons/lucide/pencil';
import encounter from '~icons/game-icons/crossed-swords';
import flag from '~icons/game-icons/flying-flag';
import food from '~icons/game-icons/meat';
import give from '~icons/game-icons/receive-money';
import health from '~icons/game-icons/hearts';
import hide from '~icons/lucide/eye-off';
import leader from '~icons/game-icons/crown';
import light from '~icons/game-icons/torch';
import moon from '~icons/game-icons/moon';
import note from '~icons/game-icons/quill-ink';
import pack from '~icons/game-icons/knapsack';
import person from '~icons/game-icons/hooded-figure';
import remove from '~icons/lucide/trash-2';
import rest from '~icons/game-icons/campfire';
import reveal from '~icons/lucide/eye';
import search from '~icons/game-icons/magnifying-glass';
import skull from '~icons/game-icons/death-skull';
import stop from '~icons/lucide/hand';
import sun from '~icons/game-icons/sun';
import table from '~icons/game-icons/scroll-unfurled';
import tired from '~icons/game-icons/night-sleep';
import tracks from '~icons/game-icons/footprint';
import travel from '~icons/game-icons/walking-boot';
import weather from '~icons/game-icons/sun-cloud';

import type { Icon } from '../api/types';
import { PLACE_SYMBOLS } from '../map/symbols';

// prettier-ignore
export const icons: Record<Icon, Component> = {
  ...PLACE_SYMBOLS,
  add, animal, calendar, clock, coins, condition, dice, edit, encounter, flag, food, give, health, hide, leader,
  light, moon, note, pack, person, remove, rest, reveal, search, skull, stop, sun, table, tired, tracks, travel,
  weather,
};
