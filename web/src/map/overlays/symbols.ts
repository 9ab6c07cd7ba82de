/** The symbols of markers. */

import type { Component } from 'svelte';
import Barrel from '~icons/game-icons/barrel';
import Boat from '~icons/game-icons/sailboat';
import Cache from '~icons/game-icons/locked-chest';
import Camp from '~icons/game-icons/campfire';
import Castle from '~icons/game-icons/qaitbay-citadel';
import Cave from '~icons/game-icons/cave-entrance';
import Chair from '~icons/game-icons/wooden-chair';
import Chest from '~icons/game-icons/chest';
import City from '~icons/game-icons/medieval-gate';
import Creature from '~icons/game-icons/orc-head';
import Door from '~icons/game-icons/wooden-door';
import Furniture from '~icons/game-icons/table';
import Inn from '~icons/game-icons/beer-stein';
import Lair from '~icons/game-icons/dragon-head';
import Lamp from '~icons/game-icons/lantern-flame';
import Landmark from '~icons/game-icons/obelisk';
import Lead from '~icons/game-icons/help';
import Magic from '~icons/game-icons/magic-swirl';
import Mill from '~icons/game-icons/windmill';
import Mine from '~icons/game-icons/gold-mine';
import Pin from '~icons/game-icons/position-marker';
import Ruin from '~icons/game-icons/castle-ruins';
import Shrine from '~icons/game-icons/fire-shrine';
import Stairs from '~icons/game-icons/3d-stairs';
import Statue from '~icons/game-icons/stone-bust';
import Stones from '~icons/game-icons/dolmen';
import Tomb from '~icons/game-icons/tombstone';
import Tower from '~icons/game-icons/stone-tower';
import Town from '~icons/game-icons/medieval-village-01';
import Trap from '~icons/game-icons/wolf-trap';
import Tree from '~icons/game-icons/oak';
import Village from '~icons/game-icons/village';

import type { Marker } from '../../api/types';

export const PLACE_SYMBOLS: Record<Marker['icon'], Component> = {
  village: Village,
  town: Town,
  city: City,
  castle: Castle,
  tower: Tower,
  ruin: Ruin,
  cave: Cave,
  shrine: Shrine,
  camp: Camp,
  mine: Mine,
  stones: Stones,
  tree: Tree,
  tomb: Tomb,
  lair: Lair,
  mill: Mill,
  inn: Inn,
  cache: Cache,
  boat: Boat,
  pin: Pin,
  landmark: Landmark,
  door: Door,
  stairs: Stairs,
  chest: Chest,
  barrel: Barrel,
  statue: Statue,
  chair: Chair,
  furniture: Furniture,
  trap: Trap,
  creature: Creature,
  fire: Camp,
  lamp: Lamp,
  magic: Magic,
  lead: Lead,
};
