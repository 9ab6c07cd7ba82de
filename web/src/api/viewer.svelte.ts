/** A screen's link to its campaign: the live view, what is selected, and the commands that it sends. */

import { createContext } from 'svelte';

import { type Connection, listen } from './live';
import { asFailure, type Gives, idempotencyKey, pause, post, postWithRetry, type Route, type Takes } from './routes';
import type { Act, Ping, Place, Preview, Refusal, Reply, Seen, Step } from './types';
import { View } from './view.svelte';

/** What a viewer may do. An `onlooker` changes nothing: the TV, or the GM viewing as a player. */
export type Role = 'gm' | 'player' | 'onlooker';

/** The routes that change something. */
type Command = { [R in Route]: Gives<R> extends Reply ? R : never }[Route];

const DOUBLE_TAP_MS = 350;
const PING_SHOWN_MS = 5000;

/** A GM, a character or the TV looking at a campaign: their view, kept live, and the requests made through it. */
export class Viewer {
  readonly view = new View();
  connection = $state<Connection>('opening');
  /** Changes whenever what was fetched through this viewer may be out of date. */
  revision = $state(0);
  /** The place picked on the map, and the preview whose route is drawn there. */
  selected = $state<string | null>(null);
  previewed = $state.raw<Preview | null>(null);
  /** The preview of a player's request, whose route is drawn while no other is. */
  requested = $state.raw<Preview | null>(null);
  /** The id of the card or the rule that a search has led to, until it has been picked out. */
  sought = $state<string | null>(null);
  /** Whether the map shows how far the group can go. */
  showsReach = $state(false);
  /** Whether a place's panel shows what edits it. */
  showsEditing = $state(false);
  /** The message that is shown for a moment. */
  toast = $state.raw<{ text: string; refused: boolean } | null>(null);
  /** Where people are pointing just now, oldest first, and the newest of those that pulls the map. */
  pings = $state.raw<Ping[]>([]);
  readonly pulled = $derived(this.pings.filter(({ pull }) => pull).at(-1));
  /** Someone else's act that this GM has asked to undo, and has yet to confirm. */
  undoToConfirm = $state<string | null>(null);

  #viewpoint = $state.raw<Seen>({});
  #tapped = $state(false);
  #sending: Promise<unknown> = Promise.resolve();
  #destination: Place | null = null;
  #unconfirmed: { attempt: string; key: string } | null = null;

  constructor(
    readonly key: string,
    readonly role: Role,
    seen: Seen = {},
  ) {
    this.#viewpoint = seen;
  }

  /** True while `tap` would do nothing. */
  get busy(): boolean {
    return this.#tapped || this.role === 'onlooker';
  }

  /** True while the GM has frozen play for this viewer. Their screen says so once, and no button repeats it. */
  get isFrozen(): boolean {
    return this.role !== 'gm' && Boolean(this.view.now?.frozen);
  }

  /** Keeps the view live until the returned function is called. In an effect, it follows `switchTo`. */
  connect(): () => void {
    return listen(
      { ...this.#viewpoint, key: this.key },
      (update) => {
        if (update.fresh) this.#unconfirmed = null;
        const shown = this.view.map?.id;
        this.view.apply(update);
        if (this.view.map?.id !== shown) this.selected = null;
        update.pings.forEach((ping) => this.#showPing(ping));
        this.#arrive();
        this.revision++;
      },
      (state) => (this.connection = state),
    );
  }

  /** Looks at another group or map. */
  switchTo(seen: Seen): void {
    this.#viewpoint = seen;
    this.selected = null;
  }

  /** Picks a place of any map, and brings it to the middle on this screen alone. With no label, it shows the map. */
  goTo(place: Place): void {
    this.#destination = place;
    if (place.map === this.view.map?.id) this.#arrive();
    else this.switchTo({ ...this.#viewpoint, map: place.map });
  }

  /** Lets go of a map that was asked for, so that the group's own is shown. */
  followGroup(): void {
    if (this.#viewpoint.map) this.switchTo({ ...this.#viewpoint, map: null });
  }

  /** Makes a request as this viewer. Throws `Failure`. */
  ask<R extends Route>(route: R, body: Takes<R>): Promise<Gives<R>> {
    return post(this.key, route, { ...this.#viewpoint, ...body });
  }

  /** Runs what a button does, unless another's is under way: the second half of a double tap may land on anything. */
  async tap(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.#tapped = true;
    try {
      await Promise.all([work(), pause(DOUBLE_TAP_MS)]);
    } finally {
      this.#tapped = false;
    }
  }

  /**
   * Sends an act, and gives its refusal, if any, for the caller to show. An act that got no reply keeps its key for
   * another try.
   */
  async act(attempt: Omit<Act, 'key'>): Promise<Refusal | null> {
    const same = JSON.stringify(attempt);
    const key = this.#unconfirmed?.attempt === same ? this.#unconfirmed.key : idempotencyKey();
    const { refusal, replied } = await this.#send('act', { ...attempt, key });
    this.#unconfirmed = replied ? null : { attempt: same, key };
    return refusal;
  }

  /** Sends any other command from a form, and gives its refusal, if any, for the form to show. */
  async submit<R extends Command>(route: R, body: Takes<R>): Promise<Refusal | null> {
    return (await this.#send(route, body)).refusal;
  }

  /** Sends any other command, and shows its refusal as a toast. True if it was done. */
  async command<R extends Command>(route: R, body: Takes<R>): Promise<boolean> {
    const { refusal } = await this.#send(route, body);
    if (refusal) this.toastError(refusal.reason);
    return !refusal;
  }

  /** Undoes or redoes an act. To undo someone else's, a GM is asked first. */
  async step(way: 'undo' | 'redo', step: Step | null | undefined): Promise<void> {
    if (!step) return;
    if (way === 'undo' && step.other) this.undoToConfirm = step.act;
    else await this.tap(() => this.command(way, { id: step.act }));
  }

  toastError(reason: string): void {
    this.toast = { text: reason, refused: true };
  }

  #arrive(): void {
    const place = this.#destination;
    if (!place || place.map !== this.view.map?.id) return;
    this.#destination = null;
    this.selected = place.label || null;
    if (place.label) this.#showPing({ ...place, who: '', pull: true });
  }

  #showPing(ping: Ping): void {
    this.pings = [...this.pings, ping];
    setTimeout(() => (this.pings = this.pings.filter((other) => other !== ping)), PING_SHOWN_MS);
  }

  /** Sends a command. They leave one at a time, so that a retry cannot overtake a later one. */
  async #send<R extends Command>(route: R, body: Takes<R>): Promise<{ refusal: Refusal | null; replied: boolean }> {
    const request = { ...this.#viewpoint, ...body };
    const sent: Promise<Reply> = this.#sending.then(() => postWithRetry(this.key, route, request));
    this.#sending = Promise.allSettled([sent]);
    try {
      const { refusal, said, formed } = await sent;
      if (formed) this.switchTo({ group: formed });
      if (said) this.toast = { text: said, refused: false };
      this.revision++;
      return { refusal, replied: true };
    } catch (error) {
      const { message, status } = asFailure(error);
      return { refusal: { reason: message, rule: null, argument: null }, replied: status > 0 };
    }
  }
}

/** The viewer of the enclosing screen. It is fixed for the life of that screen's components. */
export const [useViewer, provideViewer] = createContext<Viewer>();
