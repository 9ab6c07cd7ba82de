/** Going from the list of campaigns to the GM's page. */

import { rememberHostKey } from '../api/storage';
import type { AccessKeyReply } from '../api/types';

/** Goes to a campaign as its GM. Given the `hostKey`, that page links back to the list of campaigns. */
export function enterCampaign({ key }: AccessKeyReply, hostKey: string | null): void {
  rememberHostKey(key, hostKey);
  location.assign(`/gm#${key}`);
}
