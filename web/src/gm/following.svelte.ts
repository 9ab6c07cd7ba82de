/** Following a note's link or a search's hit to its place on the GM's page. */

import { createContext, untrack } from 'svelte';

import type { Hit, ToLine, ToOffer } from '../api/types';
import type { Viewer } from '../api/viewer.svelte';
import { provideOpenRule } from '../widgets/log/citations';
import { provideFollow, roll } from '../widgets/notes/follow';
import type { Workspace } from './workspace.svelte';

/** Search shows a form or a line of the log itself. */
type Destination = Exclude<Hit['to'], ToOffer | ToLine>;

const [useFollowHit, provideFollowHit] = createContext<(to: Destination) => void>();
export { useFollowHit };

/** Call this while the GM's page is set up, so that its notes and its search can lead somewhere. */
export function provideFollowing(viewer: Viewer, workspace: Workspace): void {
  /** Where to go once the page has turned to its group. */
  let awaited = $state.raw<(Destination & { group: string }) | null>(null);

  $effect(() => {
    const to = awaited;
    if (!to || to.group !== viewer.view.now?.group?.id) return;
    awaited = null;
    untrack(() => arrive(to));
  });

  function arrive(to: Destination): void {
    switch (to.type) {
      case 'ToRoll':
        return void roll(viewer, to);
      case 'ToPlace':
        workspace.open(null);
        return viewer.goTo(to.place);
      case 'ToSheet':
        return workspace.open({ kind: 'character', id: to.character });
      case 'ToTool':
        workspace.lastTools[`${to.purpose} ${viewer.view.map?.kind}`] = to.title;
        return workspace.open({ kind: to.purpose });
      case 'ToRule':
        workspace.tab = 'Rules';
        workspace.book = to.book;
        viewer.sought = to.rule;
        return;
      case 'ToCard':
        viewer.sought = to.id;
        if (to.slot === 'packs') return workspace.open({ kind: 'packs' });
        if (to.slot === 'status') {
          viewer.selected = null;
          return workspace.open(null);
        }
        if (to.slot === 'leads' || to.slot === 'factions') {
          workspace.faction = to.slot === 'factions' ? to.id : null;
          return void (workspace.tab = 'World');
        }
        workspace.tab = 'Prep';
        workspace.section = to.section;
        workspace.tableSearch = to.search;
    }
  }

  function follow(to: Destination): void {
    if (!('group' in to) || !to.group || to.group === viewer.view.now?.group?.id) return arrive(to);
    awaited = to;
    viewer.switchTo({ group: to.group });
  }

  provideFollow(follow);
  provideFollowHit(follow);
  provideOpenRule((rule) => follow({ type: 'ToRule', book: rule.split('.')[0] ?? '', rule }));
}
