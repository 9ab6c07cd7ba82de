import { asFailure } from './routes';

/** Requests made by buttons, outside any view: one at a time, keeping the reason why the last one failed. */
export class Errand {
  busy = $state(false);
  problem = $state('');

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.problem = '';
    try {
      await work();
    } catch (error) {
      this.problem = asFailure(error).message;
    } finally {
      this.busy = false;
    }
  }
}
