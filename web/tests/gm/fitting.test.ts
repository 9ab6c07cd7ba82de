import fc from 'fast-check';
import { expect, test } from 'vitest';

import type { Alignment, Ruled } from '../../src/api/types';
import { Fitting } from '../../src/gm/prep/pictures/fitting.svelte';
import { layouts } from '../support/layouts';

/** A picture twice as wide as it is high, so its points run to 100 across and 50 down. */
const onPicture = (ruled: Ruled | null = null) =>
  new Fitting({ uri: '', width: 800, height: 400, ruled, alignments: {} });

const RULED: Ruled = { shape: 'square', across: 1 / 20, down: 1 / 10 };

test('the counts follow the grid that is ruled on the picture', () => {
  expect(onPicture(RULED).alignment).toMatchObject({ shape: 'square', columns: 20, rows: 10, box: [0, 0, 1, 1] });
});

test('two marks give the box, and the ruled squares between them are counted', () => {
  const fitting = onPicture(RULED);
  fitting.place({ x: 10, y: 5 });
  fitting.aim = 'last';
  fitting.place({ x: 60, y: 45 });
  expect(fitting.alignment).toMatchObject({ columns: 10, rows: 8, box: [0.1, 0.1, 0.6, 0.9] });
});

test('with only the columns given, the rows keep the cells in shape', () => {
  const fitting = onPicture();
  fitting.shape = 'square';
  fitting.given = { columns: 30 };
  expect(fitting.layout.rows).toBe(15);
});

test('a second mark above the first is not a grid', () => {
  const fitting = onPicture(RULED);
  fitting.place({ x: 10, y: 30 });
  expect(fitting.isValid).toBe(true);
  fitting.aim = 'last';
  fitting.place({ x: 60, y: 20 });
  expect(fitting.isValid).toBe(false);
});

test('the start moves a cell at a time, and is nowhere once it leaves the grid', () => {
  const fitting = onPicture(RULED);
  fitting.aim = 'start';
  fitting.place({ x: 92, y: 12 });
  fitting.nudge(1, 0, 1);
  expect(fitting.start).toEqual([19, 2]);
  fitting.nudge(1, 0, 1);
  expect(fitting.start).toBeNull();
});

test('an earlier alignment that is restored and left alone comes back exactly', () => {
  const low = fc.integer({ min: 1, max: 400 }).map((thousandths) => thousandths / 1000);
  const high = fc.integer({ min: 600, max: 1000 }).map((thousandths) => thousandths / 1000);
  fc.assert(
    fc.property(layouts, fc.tuple(low, low, high, high), (layout, box) => {
      const alignment: Alignment = { ...layout, box };
      const fitting = onPicture();
      fitting.restore(alignment);
      expect(fitting.alignment).toEqual(alignment);
    }),
  );
});
