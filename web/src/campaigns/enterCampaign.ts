import { remember } from '../api/storage';
import type { Key } from '../api/types';

/** Goes to a campaign as its GM. With the key of the `hostKey`, that page has a way back to it. */
export function enterCampaign({ key }: Key, hostKey: string | null): void {
  remember(`shelf.${key}`, hostKey);
  location.assign(`/gm#${key}`);
}
