import { createContext } from 'svelte';

import type { Offer } from '../api/types';

export const TABS = ['Run', 'Prep', 'World', 'Rules'] as const;

/** What takes the place's spot beside the map. A `tool` follows the server's offer; a `request` is a copy to change. */
export type Drawer =
  | { kind: 'brush' | 'camp' | 'evening' | 'invite' | 'packs' | 'search' | 'show' | 'tv' | 'view as' }
  | { kind: 'character' | 'tool'; id: string }
  | { kind: 'request'; offer: Offer };

/** Someone whose screen the GM is looking at in place of their own. */
export type Guise = { name: string } & ({ character: string } | { link: string });

/** What one stroke of the brush sets. */
export interface Paint {
  layer: 'fog' | 'terrain' | 'region';
  value: string;
}

/** How the GM has arranged the screen. None of it leaves the browser. */
export class Workspace {
  tab = $state<(typeof TABS)[number]>('Run');
  section = $state<string>();
  drawer = $state.raw<Drawer | null>(null);
  guise = $state.raw<Guise | null>(null);
  importing = $state.raw<File | null>(null);
  paint = $state.raw<Paint>({ layer: 'fog', value: 'seen' });

  shows(drawer: Drawer): boolean {
    return this.tab === 'Run' && JSON.stringify(drawer) === JSON.stringify(this.drawer);
  }

  toggle(drawer: Drawer): void {
    this.drawer = this.shows(drawer) ? null : drawer;
    this.tab = 'Run';
  }

  startImport(file: File): void {
    this.importing = file;
    this.tab = 'Prep';
  }
}

export const [useWorkspace, provideWorkspace] = createContext<Workspace>();
