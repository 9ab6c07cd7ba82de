import './theme/tokens.css';
import './theme/base.css';
import './theme/controls.css';

import { mount, type Component } from 'svelte';

import { applyTheme } from './theme/theme.svelte';

type Page = Component<{ key: string }> | Component;

const campaigns = () => import('./campaigns/Campaigns.svelte');
const pages: Record<string, () => Promise<{ default: Page }>> = {
  '/gm': () => import('./gm/Gm.svelte'),
  '/join': () => import('./player/Join.svelte'),
  '/play': () => import('./player/Play.svelte'),
  '/screen': () => import('./screen/Tv.svelte'),
  '/tv': () => import('./screen/Pair.svelte'),
};

applyTheme();
addEventListener('hashchange', () => location.reload());

const load = pages[location.pathname] ?? campaigns;
void load().then((page) => mount(page.default, { target: document.body, props: { key: location.hash.slice(1) } }));
