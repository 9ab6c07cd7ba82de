/** How each faction is told from the others, by its number among them. */

const COLOURS = 6;
const DASHES = ['none', '0.28 0.14', '0.02 0.16', '0.4 0.12 0.02 0.12', '0.12 0.12'];

export const factionColour = (number: number) => `var(--faction-${number % COLOURS})`;

/** The dashes of its border, in map units. */
export const factionDashes = (number: number) => DASHES[number % DASHES.length];
