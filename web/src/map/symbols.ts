/** The picture for each kind of place. */

import type { Component } from 'svelte';
import Ruin from '~icons/game-icons/ancient-ruins';
import Camp from '~icons/game-icons/campfire';
import City from '~icons/game-icons/castle';
import Cave from '~icons/game-icons/cave-entrance';
import Shrine from '~icons/game-icons/church';
import Stones from '~icons/game-icons/dolmen';
import Lair from '~icons/game-icons/dragon-head';
import Mine from '~icons/game-icons/gold-mine';
import Castle from '~icons/game-icons/hill-fort';
import Village from '~icons/game-icons/huts-village';
import Cache from '~icons/game-icons/locked-chest';
import Tree from '~icons/game-icons/oak';
import Landmark from '~icons/game-icons/obelisk';
import Pin from '~icons/game-icons/position-marker';
import Boat from '~icons/game-icons/sailboat';
import Tower from '~icons/game-icons/stone-tower';
import Inn from '~icons/game-icons/tavern-sign';
import Tomb from '~icons/game-icons/tombstone';
import Town from '~icons/game-icons/village';
import Mill from '~icons/game-icons/windmill';

import type { Marker } from '../api/types';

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
};
