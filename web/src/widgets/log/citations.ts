/** How a sum's citation leads to its rule, on a screen that shows the rules. */

import { getContext, setContext } from 'svelte';

type OpenRule = (rule: string) => void;

const KEY = Symbol('open rule');

export const provideOpenRule = (open: OpenRule) => setContext(KEY, open);

/** There is none on a phone or the TV. */
export const useOpenRule = () => getContext<OpenRule | undefined>(KEY);
