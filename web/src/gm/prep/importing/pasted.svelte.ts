/** The source of an import that can be pasted. */

import { contentOf } from './upload';

/** What the GM has handed over: a file, or else typed text. */
export class Pasted {
  text = $state('');
  file = $state.raw<File | null>(null);

  readonly #source = $derived(this.file ?? (this.text.trim() ? new File([this.text], '') : null));
  /** What to send to the server, or null while there is nothing. It rejects with a `Failure`. */
  readonly upload = $derived.by(() => {
    const source = this.#source;
    return source && contentOf(source).then((content) => ({ filename: source.name, content }));
  });

  constructor(file?: File) {
    this.file = file ?? null;
  }
}
