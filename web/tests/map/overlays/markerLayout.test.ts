import { expect, test } from 'vitest';

import { layOutMarkers, markersByPlace } from '../../../src/map/overlays/markerLayout';
import { marker } from '../../support/shapes';

test('a lead has its words on the map only if it is heard and has its hex to itself', () => {
  const lead = (name: string, label: string, found: boolean) => marker(name, label, { kind: 'lead', found });
  const markers = [marker('Oxley', '1'), lead('Afire', '1', true), lead('Gold', '2', true), lead('Wolves', '3', false)];
  const places = markersByPlace({ centre: (label) => ({ x: Number(label) * 10, y: 0 }) }, markers);
  const clusters = layOutMarkers(places, { box: { left: 0, top: -10, right: 40, bottom: 10 }, scale: 40 });
  expect(clusters.map((each) => each.markers.length)).toEqual([2, 1, 1]);
  expect(clusters.map((each) => each.names.map(({ name }) => name))).toEqual([['Oxley'], ['Gold'], []]);
});
