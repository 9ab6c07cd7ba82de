/** Dates as this device writes them. */

const FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** Seconds since 1970, as this device writes a date and time. */
export const formatDate = (seconds: number) => FORMAT.format(seconds * 1000);
