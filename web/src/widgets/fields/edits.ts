/** Turning an offer and what was filled in into the arguments of an action. */

import type { Field, Offer } from '../../api/types';

export type Value = Field['value'];

/** Only what was changed, by field name, so that the rest follows the server. */
export type Edits = Record<string, Value>;

export function valueOf(field: Field, edits: Edits | undefined): Value {
  const edited = edits?.[field.name];
  return edited === undefined ? field.value : edited;
}

export function filledValues(fields: Field[], edits: Edits | undefined): Record<string, Value> {
  return Object.fromEntries(fields.map((field) => [field.name, valueOf(field, edits)]).filter(([, v]) => v !== null));
}

export function isComplete(fields: Field[], edits: Edits): boolean {
  return fields.every((field) => !field.required || (valueOf(field, edits) ?? '') !== '');
}

export function argsOf(offer: Offer, edits: Edits, rowEdits: Record<string, Edits> = {}): Record<string, unknown> {
  const args: Record<string, unknown> = { ...offer.args, ...filledValues(offer.fields, edits) };
  if (offer.rows.length) {
    args.rows = Object.fromEntries(offer.rows.map((row) => [row.id, filledValues(row.fields, rowEdits[row.id])]));
  }
  return args;
}

export function hasForm(offer: Offer): boolean {
  return offer.fields.length > 0 || offer.rows.length > 0;
}

/** What stays the same about an offer from one refresh to the next. */
export function likenessOf(offer: Offer): string {
  return JSON.stringify([offer.action, offer.args, offer.fields.map((field) => field.name)]);
}

/** Gives each offer an id that outlasts a refresh, so that its form stays open and keeps what was typed. */
export function withStableIds(offers: Offer[]): { id: string; offer: Offer }[] {
  const seen = new Map<string, number>();
  return offers.map((offer) => {
    const likeness = likenessOf(offer);
    seen.set(likeness, (seen.get(likeness) ?? 0) + 1);
    return { id: `${likeness}${seen.get(likeness)}`, offer };
  });
}
