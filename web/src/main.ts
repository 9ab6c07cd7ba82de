/** The entry point, which mounts the screen that the address names. */

import 'core-js/es/array/at';
import 'core-js/es/object/has-own';

import './theme/tokens.css';
import './theme/base.css';
import './theme/controls.css';

import { mount, type Component } from 'svelte';

import { applyTheme } from './theme/theme.svelte';
import { guardDoubleTaps } from './widgets/controls/doubleTapGuard';

type Page = Component<{ key: string }> | Component;

const campaigns = () => import('./campaigns/Campaigns.svelte');
const pages: Record<string, () => Promise<{ default: Page }>> = {
  '/gm': () => import('./gm/Gm.svelte'),
  '/join': () => import('./player/seat/Join.svelte'),
  '/play': () => import('./player/Play.svelte'),
  '/screen': () => import('./tv/Tv.svelte'),
  '/tv': () => import('./tv/Pair.svelte'),
};

async function start(): Promise<void> {
  applyTheme();
  guardDoubleTaps();
  addEventListener('hashchange', () => location.reload());
  const page = await (pages[location.pathname] ?? campaigns)();
  mount(page.default, { target: document.body, props: { key: location.hash.slice(1) } });
}

// base.css hides the notice by the same test. It is asked again here, as Safari can run this before a style sheet loads.
if (CSS.supports('(inset: 0) and selector(:focus-visible)')) {
  document.getElementById('too-old')?.remove();
  void start();
}
