/** Sending an offer's act, and overruling its refusals. */

import type { Offer, Refusal, TypedOver } from '../../api/types';
import type { Viewer } from '../../api/viewer.svelte';
import type { Edits } from '../fields/edits';

const TYPED = ['number', 'text', 'paragraph'];

/** What lets the server refuse a typed value that would overwrite a newer one. */
function typedOver({ fields, shown_in }: Offer, shown: Edits): TypedOver | null {
  const typed = fields.filter(({ name, kind }) => name in shown && TYPED.includes(kind));
  if (!shown_in || !typed.length) return null;
  return { shown_in, values: Object.fromEntries(typed.map(({ name }) => [name, shown[name]])) } as TypedOver;
}

/** Trying one offer: the refusal that it last met, and the rules that the GM has overruled for it so far. */
export class Attempt {
  refusal = $state.raw<Refusal | null>(null);
  waived = $state.raw<string[]>([]);

  /** Construct this while a component is set up. */
  constructor(private readonly viewer: Viewer) {
    // A refusal was about the game as it stood, such as a roll that was still open.
    $effect(() => {
      void viewer.view.now;
      this.refusal = null;
    });
  }

  /**
   * Sends the act, and gives whether it was done, which spends the overrules. `shown` is what edited fields held
   * before.
   */
  async send(offer: Offer, args: Record<string, unknown>, shown: Edits = {}): Promise<boolean> {
    const typed_over = typedOver(offer, shown);
    this.refusal = await this.viewer.act({ action: offer.action, args, waive: this.waived, typed_over });
    if (!this.refusal) this.waived = [];
    return !this.refusal;
  }

  forget(): void {
    this.refusal = null;
    this.waived = [];
  }

  waive(rule: string): void {
    this.waived = [...this.waived, rule];
    this.refusal = null;
  }

  /** The first of these refusals that has not been overruled. */
  firstUnwaived(...refusals: (Refusal | null | undefined)[]): Refusal | null {
    return refusals.find((refusal) => refusal && !(refusal.rule && this.waived.includes(refusal.rule))) ?? null;
  }
}
