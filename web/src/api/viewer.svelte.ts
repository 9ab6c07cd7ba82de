import { createContext } from 'svelte';

import { type Connection, listen } from './live';
import { asFailure, type Gives, insist, onceKey, pause, post, type Route, type Takes } from './routes';
import type { Act, Ping, Place, Preview, Refusal, Reply, Seen, Step } from './types';
import { View } from './view.svelte';

/** An `onlooker` changes nothing: the TV, or the GM viewing as a player. */
export type Role = 'gm' | 'player' | 'onlooker';

/** The routes that change something. */
type Command = { [R in Route]: Gives<R> extends Reply ? R : never }[Route];

const DOUBLE_TAP_MS = 350;
const PING_SHOWN_MS = 5000;

/** One pair of eyes on a campaign: its view, kept live, and the requests made through it. */
export class Viewer {
  readonly view = new View();
  connection = $state<Connection>('opening');
  /** Changes whenever what was fetched through this viewer may be out of date. */
  revision = $state(0);
  /** The place picked on the map, and the preview whose route is drawn there. */
  selected = $state<string | null>(null);
  plotted = $state.raw<Preview | null>(null);
  /** Whether the map shows how far the group can go. */
  shading = $state(false);
  /** The last thing worth showing for a moment. */
  remark = $state.raw<{ text: string; refused: boolean } | null>(null);
  /** Where people are pointing just now, oldest first, and the newest of those that pulls the map. */
  pings = $state.raw<Ping[]>([]);
  readonly pulled = $derived(this.pings.filter(({ pull }) => pull).at(-1));
  /** Someone else's act that this GM has asked to undo, and has yet to confirm. */
  undoInDoubt = $state<string | null>(null);

  #seen = $state.raw<Seen>({});
  #tapped = $state(false);
  #sending: Promise<unknown> = Promise.resolve();
  #bound: Place | null = null;
  #unconfirmed: { attempt: string; key: string } | null = null;

  constructor(
    readonly key: string,
    readonly role: Role,
    seen: Seen = {},
  ) {
    this.#seen = seen;
  }

  /** True while `tap` would do nothing. */
  get busy(): boolean {
    return this.#tapped || this.role === 'onlooker';
  }

  /** Keeps the view live until the returned function is called. In an effect, it follows `turnTo`. */
  connect(): () => void {
    return listen(
      { ...this.#seen, key: this.key },
      (update) => {
        if (update.fresh) this.#unconfirmed = null;
        const shown = this.view.map?.id;
        this.view.apply(update);
        if (this.view.map?.id !== shown) this.selected = null;
        update.pings.forEach((ping) => this.#flash(ping));
        this.#arrive();
        this.revision++;
      },
      (state) => (this.connection = state),
    );
  }

  /** Looks at another group or map. */
  turnTo(seen: Seen): void {
    this.#seen = seen;
    this.selected = null;
  }

  /** Picks a place of any map, and brings it to the middle on this screen alone. With no label, it shows the map. */
  goTo(place: Place): void {
    this.#bound = place;
    if (place.map === this.view.map?.id) this.#arrive();
    else this.turnTo({ ...this.#seen, map: place.map });
  }

  /** Lets go of a map that was asked for, so that the group's own is shown. */
  followGroup(): void {
    if (this.#seen.map) this.turnTo({ ...this.#seen, map: null });
  }

  /** Asks through these eyes. Throws `Failure`. */
  ask<R extends Route>(route: R, body: Takes<R>): Promise<Gives<R>> {
    return post(this.key, route, { ...this.#seen, ...body });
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

  /** Gives the refusal, if any, for the caller to show. An act that got no reply keeps its key for another try. */
  async act(attempt: Omit<Act, 'key'>): Promise<Refusal | null> {
    const same = JSON.stringify(attempt);
    const key = this.#unconfirmed?.attempt === same ? this.#unconfirmed.key : onceKey();
    const { refusal, replied } = await this.#send('act', { ...attempt, key });
    this.#unconfirmed = replied ? null : { attempt: same, key };
    return refusal;
  }

  /** Sends any other command, and remarks on its refusal. True if it was done. */
  async command<R extends Command>(route: R, body: Takes<R>): Promise<boolean> {
    const { refusal } = await this.#send(route, body);
    if (refusal) this.complain(refusal.reason);
    return !refusal;
  }

  /** Undoes or redoes an act. To undo someone else's, a GM is asked first. */
  async step(way: 'undo' | 'redo', step: Step | null | undefined): Promise<void> {
    if (!step) return;
    if (way === 'undo' && step.other) this.undoInDoubt = step.act;
    else await this.tap(() => this.command(way, { id: step.act }));
  }

  complain(reason: string): void {
    this.remark = { text: reason, refused: true };
  }

  #arrive(): void {
    const place = this.#bound;
    if (!place || place.map !== this.view.map?.id) return;
    this.#bound = null;
    this.selected = place.label || null;
    if (place.label) this.#flash({ ...place, who: '', pull: true });
  }

  #flash(ping: Ping): void {
    this.pings = [...this.pings, ping];
    setTimeout(() => (this.pings = this.pings.filter((other) => other !== ping)), PING_SHOWN_MS);
  }

  /** Commands leave one at a time, so that a retry cannot overtake a later one. */
  async #send<R extends Command>(route: R, body: Takes<R>): Promise<{ refusal: Refusal | null; replied: boolean }> {
    const request = { ...this.#seen, ...body };
    const sent: Promise<Reply> = this.#sending.then(() => insist(this.key, route, request));
    this.#sending = Promise.allSettled([sent]);
    try {
      const { refusal, said, formed } = await sent;
      if (formed) this.turnTo({ group: formed });
      if (said) this.remark = { text: said, refused: false };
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
