/** What this device keeps between visits. A browser that forbids storage simply keeps nothing. */

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(`wending.${name}`);
  } catch {
    return null;
  }
}

/** Stores a value, or with null removes it. */
export function remember(name: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(`wending.${name}`);
    else localStorage.setItem(`wending.${name}`, value);
  } catch {
    // The page works without it, until it is closed.
  }
}

/** The key to the list of campaigns, if this device came from there to the campaign that `gmKey` opens. */
export const recallHostKey = (gmKey: string) => recall(`shelf.${gmKey}`);

export const rememberHostKey = (gmKey: string, hostKey: string | null) => remember(`shelf.${gmKey}`, hostKey);
