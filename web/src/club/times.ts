/** Real dates and times, in this device's own zone. They come and go as seconds since 1970. */

const DAY = new Intl.DateTimeFormat(undefined, { weekday: 'short', day: 'numeric', month: 'short' });
const HOUR = new Intl.DateTimeFormat(undefined, { hour: 'numeric', minute: '2-digit', timeZoneName: 'short' });
const USUAL = { daysAhead: 7, hour: 19 };

const twoDigits = (number: number) => String(number).padStart(2, '0');

/** The weekday, day and month of a moment, as on the leaf of a calendar. */
export function leafOf(seconds: number): { weekday: string; day: string; month: string } {
  const parts = DAY.formatToParts(seconds * 1000);
  const part = (type: string) => parts.find((each) => each.type === type)?.value ?? '';
  return { weekday: part('weekday'), day: part('day'), month: part('month') };
}

/** The time of day, with the name of the zone. */
export const hourOf = (seconds: number) => HOUR.format(seconds * 1000);

/** A moment as the value of a `datetime-local` input. */
export function asTyped(seconds: number): string {
  const at = new Date(seconds * 1000);
  const day = `${at.getFullYear()}-${twoDigits(at.getMonth() + 1)}-${twoDigits(at.getDate())}`;
  return `${day}T${twoDigits(at.getHours())}:${twoDigits(at.getMinutes())}`;
}

/** The moment that such an input's value means here. */
export const fromTyped = (typed: string) => new Date(typed).getTime() / 1000;

/** The evening a week from now, which a new expedition starts with. */
export function nextWeek(): number {
  const at = new Date();
  at.setDate(at.getDate() + USUAL.daysAhead);
  return at.setHours(USUAL.hour, 0, 0, 0) / 1000;
}
