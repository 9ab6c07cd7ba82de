/** Any small grid that could be laid over a picture. */

import fc from 'fast-check';

import type { Layout } from '../../src/gm/prep/pictures/lattice';

export const layouts: fc.Arbitrary<Layout> = fc.record({
  shape: fc.constantFrom('flat', 'pointy', 'square'),
  first: fc.tuple(fc.nat(20), fc.nat(20)),
  columns: fc.integer({ min: 2, max: 7 }),
  rows: fc.integer({ min: 2, max: 7 }),
  raised: fc.boolean(),
});
