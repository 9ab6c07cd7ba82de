import { remember } from '../api/storage';
import type { Key } from '../api/types';

/** Goes to a campaign as its GM. With the key of the `shelf`, that page has a way back to it. */
export function enterCampaign({ key }: Key, shelf: string | null): void {
  remember(`shelf.${key}`, shelf);
  location.assign(`/gm#${key}`);
}
