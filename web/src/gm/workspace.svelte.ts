/** The state of the GM's page: its tab, its open drawer and the tool in hand. */

import { createContext } from 'svelte';

import { recall, remember } from '../api/storage';
import type { Offer } from '../api/types';
import type { Pen } from '../map/drawing/gestures';

/** The tabs, in order. svelte-check refuses one that has no page in `Gm.svelte`. */
export const TABS = ['Run', 'Prep', 'World', 'Club', 'Rules'] as const;
export type Tab = (typeof TABS)[number];

/** What takes the place's spot beside the map. A `tool` follows the server's offer; a `request` is a copy to change. */
export type Drawer =
  | { kind: 'camp' | 'editor' | 'fog' | 'evening' | 'invite' | 'more' | 'packs' | 'search' | 'show' | 'tv' | 'view as' }
  | { kind: 'character' | 'tool'; id: string }
  | { kind: 'amend'; entry: number }
  | { kind: 'request'; offer: Offer };

/** Someone whose screen the GM is looking at in place of their own. */
export type ViewAsTarget = { name: string } & ({ character: string } | { link: string });

/** How the GM has arranged the screen. None of it leaves the browser. */
export class Workspace {
  tab = $state<Tab>('Run');
  section = $state<string>();
  /** The id of the book that is open on the Rules tab. */
  book = $state<string>();
  /** The words by which Prep's tables are narrowed down. */
  tableSearch = $state('');
  drawer = $state.raw<Drawer | null>(null);
  viewingAs = $state.raw<ViewAsTarget | null>(null);
  importing = $state.raw<File | null>(null);
  makingRegion = $state(false);
  /** The title of the tool last taken from each palette, and the pen of the one that is in hand now. */
  lastTools = $state<Record<string, string>>({});
  pen = $state.raw<Pen | null>(null);
  /** The index among the maps of one that has been asked for, to be edited when it arrives. */
  awaitedMap = $state<number | null>(null);
  /** Whether hex maps have a firm grid and numbers. This device remembers it. */
  numbered = $state(recall('numbered') !== 'off');
  /** Whether hex maps show the factions' territory. This device remembers it. */
  showsTerritory = $state(recall('territory') !== 'off');
  /** The id of the faction that World shows beside its calendar, in place of the group. */
  faction = $state<string | null>(null);
  /** The id of the faction whose form is open on World. It is blank for a new one. */
  editedFaction = $state<string | null>(null);
  /** Whether a column of World's calendar is a week, and not a day. */
  inWeeks = $state(false);

  toggleTerritory(): void {
    this.showsTerritory = !this.showsTerritory;
    remember('territory', this.showsTerritory ? null : 'off');
  }

  toggleNumbers(): void {
    this.numbered = !this.numbered;
    remember('numbered', this.numbered ? null : 'off');
  }

  shows(drawer: Drawer): boolean {
    return this.tab === 'Run' && JSON.stringify(drawer) === JSON.stringify(this.drawer);
  }

  toggle(drawer: Drawer): void {
    this.open(this.shows(drawer) ? null : drawer);
  }

  /** Turns to Run, with this drawer or none beside the map. */
  open(drawer: Drawer | null): void {
    this.drawer = drawer;
    this.tab = 'Run';
  }

  startImport(file: File): void {
    this.importing = file;
    this.tab = 'Prep';
  }

  startFaction(): void {
    this.editedFaction ??= '';
    this.tab = 'World';
  }

  startRegion(): void {
    this.importing = null;
    this.makingRegion = true;
    this.tab = 'Prep';
  }
}

export const [useWorkspace, provideWorkspace] = createContext<Workspace>();
