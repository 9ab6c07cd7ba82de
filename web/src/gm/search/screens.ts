/** The parts of the GM's page that Search can open. They are the browser's own, so the server does not list them. */

import type { Hit } from '../../api/types';
import type { Viewer } from '../../api/viewer.svelte';
import { type Drawer, TABS, type Workspace } from '../workspace.svelte';

/** A line of Search's list, and what choosing it does. */
export interface Choice extends Omit<Hit, 'to'> {
  choose: () => void;
}

const DRAWERS: [string, Hit['icon'], Drawer][] = [
  ['Camp', 'camp', { kind: 'camp' }],
  ['Packs', 'pack', { kind: 'packs' }],
  ['More actions', 'add', { kind: 'more' }],
  ['Edit map', 'brush', { kind: 'editor' }],
  ['Fog', 'hide', { kind: 'fog' }],
  ['Show a handout', 'note', { kind: 'show' }],
  ['View as', 'reveal', { kind: 'view as' }],
  ['The TV', 'reveal', { kind: 'tv' }],
  ['Invite', 'person', { kind: 'invite' }],
  ['End the evening', 'moon', { kind: 'evening' }],
];

/** The tabs, the drawers and the top bar's buttons whose names have all of these words. */
export function screenChoices(viewer: Viewer, workspace: Workspace, words: string[]): Choice[] {
  const now = viewer.view.now;
  if (!now?.behind) return [];
  const { desk, redo } = now.behind;
  const choices: Choice[] = [];
  const add = (title: string, icon: Hit['icon'], choose: () => unknown, excerpt = '') =>
    choices.push({ title, icon, where: '', excerpt, choose });

  for (const [title, icon, drawer] of DRAWERS) add(title, icon, () => workspace.open(drawer));
  for (const tab of TABS) add(tab, 'book', () => (workspace.tab = tab));
  add('New faction', 'flag', () => workspace.startFaction());
  if (now.undo) add('Undo', 'eraser', () => viewer.step('undo', now.undo), now.undo.text);
  if (redo) add('Redo', 'edit', () => viewer.step('redo', redo), redo.text);
  add(desk.frozen ? 'Unfreeze' : 'Freeze', 'stop', () => viewer.command('desk', { ...desk, frozen: !desk.frozen }));
  add(`Real dice ${desk.real_dice ? 'off' : 'on'}`, 'dice', () =>
    viewer.command('desk', { ...desk, real_dice: !desk.real_dice }),
  );
  add(`Grid and numbers ${workspace.numbered ? 'off' : 'on'}`, 'compass', () => workspace.toggleNumbers());
  return choices.filter(({ title }) => words.every((word) => title.toLowerCase().includes(word.toLowerCase())));
}
