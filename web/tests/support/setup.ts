/** What every test runs under. */

import fc from 'fast-check';
import { afterEach, vi } from 'vitest';

// With a fixed seed, a property tries the same cases on every run.
fc.configureGlobal({ seed: 1 });

afterEach(() => {
  vi.useRealTimers();
});
