/** Light or dark: the system's preference, until this device chooses otherwise. */

import { recall, remember } from '../api/storage';

const system = matchMedia('(prefers-color-scheme: dark)');

export const theme = $state({ dark: false });

function show(dark: boolean): void {
  theme.dark = dark;
  document.documentElement.dataset.theme = dark ? 'dark' : 'light';
}

export function applyTheme(): void {
  const chosen = recall('theme');
  show(chosen ? chosen === 'dark' : system.matches);
}

export function toggleTheme(): void {
  show(!theme.dark);
  if (theme.dark === system.matches) remember('theme', null);
  else remember('theme', theme.dark ? 'dark' : 'light');
}

system.addEventListener('change', applyTheme);
