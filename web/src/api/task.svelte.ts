import { asFailure } from './routes';

/** Requests made by buttons, outside any view: one at a time, keeping the reason why the last one failed. */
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
