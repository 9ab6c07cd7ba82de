/** The report of a recovery, which outlasts the loading of the recovered campaign until the GM has read it. */

import { recall, remember } from '../api/storage';

export const reportFor = (key: string) => recall(`recovered.${key}`) ?? '';

/** Stores the report, or with null removes it. */
export function keepReport(key: string, report: string | null): void {
  remember(`recovered.${key}`, report);
}
