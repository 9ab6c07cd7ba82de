import { expect, test } from 'vitest';

import type { MapInfo, Update } from '../../src/api/types';
import { View } from '../../src/api/view.svelte';
import { type Destination, exitsOn } from '../../src/player/exits';
import {
  CELLAR,
  CRYPT,
  door,
  floor,
  group,
  HEATH,
  hexes,
  link,
  marker,
  member,
  now,
  panel,
  update,
  zones,
} from '../support/shapes';

function listed(map: MapInfo, parts: Partial<Update>) {
  const view = new View();
  view.apply(update(parts));
  const { exits, further } = exitsOn(map, view);
  const row = ({ label, title, about }: Destination) => [label, title, about];
  return { exits: exits.map(row), further: further.map(row) };
}

test('a hex has its six neighbours, known or not, and then the markers further off', () => {
  const { exits, further } = listed(HEATH, {
    now: now({ group: group('g', { place: '0302' }) }),
    chunks: [hexes('near', { '0301': 'moor' }), hexes('far', { '0909': 'fen' })],
    markers: [marker('Mill', '0301'), marker('Oak', '0302'), marker('Tower', '0909')],
  });
  expect(exits).toHaveLength(6);
  expect(exits.slice(0, 2)).toEqual([
    ['0301', 'north', 'moor, Mill'],
    ['0401', 'north-east', 'unknown'],
  ]);
  expect(further).toEqual([['0909', 'Tower', 'fen']]);
});

test('a zone has no exit against a one-way link', () => {
  const links = [link('Vault', 'Hall', { kind: 'door' }), link('Well', 'Hall', { one_way: true })];
  const chunks = [zones({ Hall: [0, 0], Vault: [1, 0], Well: [0, 1] }, links)];
  expect(listed(CRYPT, { now: now({ group: group('g', { place: 'Hall' }) }), chunks })).toEqual({
    exits: [['Vault', 'Vault', 'door, lit']],
    further: [['Well', 'Well', 'lit']],
  });
});

test('a square has the furthest straight move each way, and a door is reached from its nearer side', () => {
  const costs = { '2,1': '5 ft', '3,1': '10 ft', '3,2': '10 ft', '0,0': '5 ft' };
  const status = panel({ reach: { who: 'Isk', costs, bands: [], ringed: [], note: '' } });
  const { exits, further } = listed(CELLAR, {
    now: now({ me: 'Isk', group: group('g', { members: [member('Isk', '1,1')] }), status }),
    chunks: [floor(6, 3)],
    markers: [door('Door', '5,1', [5, 1, 5, 2, false]), marker('Rat', '1,2'), marker('Rug', '1,1')],
  });
  expect(exits).toEqual([
    ['3,1', 'east', '10 ft, floor'],
    ['0,0', 'north-west', '5 ft, floor'],
  ]);
  expect(further).toEqual([
    ['1,1', 'Rug', 'here'],
    ['1,2', 'Rat', '1 square south'],
    ['4,1', 'Door', 'closed, 3 squares east'],
  ]);
});
