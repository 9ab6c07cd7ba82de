/** The state of a request that a button makes outside any view. */

import { asFailure } from './routes';

/** Runs one request at a time, and keeps the reason why the last one failed. */
export class Task {
  busy = $state(false);
  problem = $state('');
  /** Whether the problem is a damaged campaign. */
  recoverable = $state(false);

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.problem = '';
    try {
      await work();
    } catch (error) {
      const failure = asFailure(error);
      this.problem = failure.message;
      this.recoverable = failure.recoverable;
    } finally {
      this.busy = false;
    }
  }
}
