/** The GM's unsaved work on their game. The server makes each edit, and this device keeps the result. */

import { createContext } from 'svelte';

import { saveAs } from '../../../api/download';
import { asFailure, idempotencyKey } from '../../../api/routes';
import { recall, remember } from '../../../api/storage';
import type { Blank, BlankEdit, EditGame, GamePage } from '../../../api/types';
import type { Viewer } from '../../../api/viewer.svelte';
import { contentOf } from '../../prep/importing/upload';
import { reusing } from './lines';

/** What is asked of the server. With no `draft`, it is about the present one. */
interface Request extends EditGame {
  /** The id of the blank, if a newer value for it makes this one needless. */
  overwrites?: string;
}

export class GameDraft {
  page = $state.raw<GamePage | null>(null);
  problem = $state('');
  /** Whether any edit has yet to be answered. */
  busy = $state(false);
  /** Whether something is being added or removed. Until it has been, nothing else can be. */
  isRearranging = $state(false);
  /** The draft before each edit, oldest first. */
  earlier = $state.raw<string[]>([]);

  readonly #viewer: Viewer;
  #waiting: Request[] = [];
  #sending: Promise<void> | null = null;
  /** The blank that was last edited, with the draft as it was before that began. */
  #editing: { id: string; before: string } | null = null;

  constructor(viewer: Viewer) {
    this.#viewer = viewer;
  }

  /** Fetches the page again. Unless there are unsaved changes, it follows the campaign. */
  refresh(): void {
    void (this.#waiting.length ? this.#send() : this.#ask({}));
  }

  /** Types in a blank, or chooses in it. */
  fill(blank: Blank, edit: Omit<BlankEdit, 'id'>): void {
    void this.#ask({ edit: { id: blank.id, ...edit }, overwrites: blank.id });
  }

  /** Adds or removes something. A second press waits for the new page, on which things may have moved. */
  async press(blank: Blank, value = ''): Promise<void> {
    if (this.isRearranging) return;
    this.isRearranging = true;
    await this.#ask({ edit: { id: blank.id, value } });
    this.isRearranging = false;
  }

  startFrom(preset: string): Promise<void> {
    return this.#ask({ preset });
  }

  async load(file: File): Promise<void> {
    try {
      await this.#ask({ file: { filename: file.name, content: await contentOf(file) } });
    } catch (error) {
      this.problem = asFailure(error).message;
    }
  }

  /** Goes back to the campaign's own rules. That too can be taken back. */
  async discard(): Promise<void> {
    await this.#sending;
    if (this.page) this.earlier = [...this.earlier, this.page.draft];
    await this.#ask({ draft: '' });
  }

  async takeBack(): Promise<void> {
    await this.#sending;
    const draft = this.earlier.at(-1);
    this.earlier = this.earlier.slice(0, -1);
    if (draft) await this.#ask({ draft });
  }

  /** Makes the draft the campaign's rules, once every edit is in it. With `regardless`, it replaces a newer save. */
  async save(regardless: boolean): Promise<void> {
    await this.#sending;
    const page = this.page;
    if (!page?.changed || page.faults.length || this.#waiting.length) return;
    if (await this.#viewer.command('procedure/save', { draft: page.draft, regardless, key: idempotencyKey() })) {
      this.earlier = [];
      await this.#ask({});
    }
  }

  async download(): Promise<void> {
    await this.#sending;
    if (!this.page) return;
    const { draft, name } = this.page;
    saveAs(`${name.words}.toml`, await this.#viewer.ask('procedure/toml', { draft }));
  }

  get #storedAs(): string {
    return `game.${this.#viewer.key}`;
  }

  #ask(request: Request): Promise<void> {
    if (request.overwrites && this.#waiting.at(-1)?.overwrites === request.overwrites) this.#waiting.pop();
    this.#waiting.push(request);
    return this.#send();
  }

  /** Requests leave one at a time, since each is about the draft that the last one gave. */
  #send(): Promise<void> {
    this.busy = true;
    this.#sending ??= this.#sendAll().finally(() => (this.#sending = null));
    return this.#sending;
  }

  async #sendAll(): Promise<void> {
    for (let request; (request = this.#waiting.shift());) {
      try {
        await this.#exchange(request);
      } catch (error) {
        const { message, status } = asFailure(error);
        this.problem = message;
        if (!status) return void this.#waiting.unshift(request);
      }
    }
    this.busy = false;
  }

  async #exchange({ overwrites, ...request }: Request): Promise<void> {
    const isChange = Boolean(request.edit ?? request.preset ?? request.file);
    const unsaved = this.page?.changed ? this.page.draft : '';
    const present = this.page ? this.page.draft : (recall(this.#storedAs) ?? '');
    // Each keystroke in one blank starts from the same draft, so nothing comes of the words on the way to the last.
    const begun = overwrites && this.#editing?.id === overwrites ? this.#editing : null;
    const draft = request.draft ?? begun?.before ?? (isChange || !this.page ? present : unsaved);
    const page = await this.#viewer.ask('procedure/page', { ...request, draft });
    if (isChange && !begun && present) this.earlier = [...this.earlier, present];
    if (overwrites) this.#editing = begun ?? { id: overwrites, before: present };
    else if (page.draft !== present) this.#editing = null;
    this.page = { ...page, chapters: reusing(this.page?.chapters ?? [], page.chapters) };
    this.problem = '';
    remember(this.#storedAs, page.changed ? page.draft : null);
  }
}

export const [useDraft, provideDraft] = createContext<GameDraft>();

/** The id in the document of a line of the page. */
export const anchorOf = (line: string) => `game-${line.replace(/\s/g, '_')}`;

export function scrollToLine(line: string, block: ScrollLogicalPosition): void {
  document.getElementById(anchorOf(line))?.scrollIntoView({ block });
}
