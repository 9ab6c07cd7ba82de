/** The icons that rulebooks name. */

import type { Component } from 'svelte';
import add from '~icons/lucide/plus';
import animal from '~icons/lucide/paw-print';
import book from '~icons/lucide/book-open';
import bridge from '~icons/game-icons/stone-bridge';
import brush from '~icons/lucide/brush';
import calendar from '~icons/lucide/calendar';
import cart from '~icons/lucide/caravan';
import clock from '~icons/lucide/hourglass';
import coins from '~icons/lucide/coins';
import compass from '~icons/lucide/compass';
import condition from '~icons/lucide/bandage';
import dice from '~icons/lucide/dice-5';
import edit from '~icons/lucide/pencil';
import encounter from '~icons/lucide/swords';
import eraser from '~icons/lucide/eraser';
import fight from '~icons/lucide/sword';
import flag from '~icons/lucide/flag';
import food from '~icons/lucide/drumstick';
import give from '~icons/lucide/hand-helping';
import health from '~icons/lucide/heart';
import hide from '~icons/lucide/eye-off';
import key from '~icons/lucide/key-round';
import leader from '~icons/lucide/crown';
import light from '~icons/lucide/flame';
import link from '~icons/lucide/spline';
import lock from '~icons/lucide/lock';
import moon from '~icons/lucide/moon';
import note from '~icons/lucide/feather';
import pack from '~icons/lucide/backpack';
import person from '~icons/lucide/user';
import remove from '~icons/lucide/trash-2';
import rest from '~icons/lucide/bed';
import reveal from '~icons/lucide/eye';
import river from '~icons/lucide/waves';
import room from '~icons/lucide/square-dashed';
import search from '~icons/lucide/search';
import shield from '~icons/lucide/shield';
import skull from '~icons/lucide/skull';
import sound from '~icons/lucide/volume-2';
import star from '~icons/lucide/star';
import stop from '~icons/lucide/hand';
import sun from '~icons/lucide/sun';
import table from '~icons/lucide/scroll-text';
import tired from '~icons/lucide/weight';
import tracks from '~icons/lucide/route';
import travel from '~icons/lucide/footprints';
import walk from '~icons/lucide/move';
import wall from '~icons/lucide/brick-wall';
import weather from '~icons/lucide/cloud-sun';

import type { Icon } from '../../api/types';
import { PLACE_SYMBOLS } from '../../map/overlays/symbols';

// prettier-ignore
export const icons: Record<Icon, Component> = {
  ...PLACE_SYMBOLS,
  add, animal, calendar, clock, coins, condition, dice, edit, encounter, fight, flag, food, give, health, hide, key,
  leader, light, lock, moon, note, pack, person, remove, rest, reveal, search, skull, stop, sun, table, tired, tracks,
  travel, walk, weather, book, sound, star, cart, compass, shield, brush, eraser, wall, room, bridge, link, river,
};
