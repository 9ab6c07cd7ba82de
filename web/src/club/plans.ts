/** An expedition as it is typed in its form. */

import type { ExpeditionView, GoalPick, Particulars } from '../api/types';
import { asTyped, fromTyped, nextWeek } from './times';

export interface TypedPlan {
  title: string;
  /** A newly picked goal. Until there is one, an expedition keeps its own. */
  goal: GoalPick | null;
  details: string;
  /** The start, in this device's zone, and the moment that it was filled in with. */
  when: string;
  was: number;
  hours: number | null;
  seats: number | null;
}

/** The form for an expedition, or for a new one. */
export function typedFrom(expedition?: ExpeditionView): TypedPlan {
  const { title = '', details = '', starts = nextWeek(), hours = 4, seats = 4 } = expedition ?? {};
  return { title, goal: null, details, when: asTyped(starts), was: starts, hours, seats };
}

/** What a form asks for. A time that was left alone stays as it was, even in the hour when clocks go back. */
export function planFrom({ title, goal, details, when, was, hours, seats }: TypedPlan): Particulars {
  const starts = when === asTyped(was) ? was : fromTyped(when);
  return { title, goal, details, starts, hours: hours ?? 0, seats: seats ?? 0 };
}
