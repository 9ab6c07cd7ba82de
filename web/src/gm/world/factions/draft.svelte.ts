/** A faction as the GM has it so far, with the steps that are offered for its goal. */

import { createContext } from 'svelte';

import { asFailure, idempotencyKey, pause } from '../../../api/routes';
import type { Faction, FactionStep, MapInfo, Place } from '../../../api/types';
import type { Viewer } from '../../../api/viewer.svelte';
import { kindOf } from '../../../map/kinds';
import { rebased } from './hexes';

const TYPING_MS = 350;

/** A blank that is being filled in on the map: with one hex, with any number, or with some in order. */
export interface Pointing {
  id: string;
  kind: 'hex' | 'area' | 'route';
  hint: string;
  /** Whether it can be left with no hex. */
  optional: boolean;
  places: () => Place[];
  set: (places: Place[]) => void;
}

const blankFaction = (): Faction => ({
  id: '',
  name: '',
  goal: '',
  steps: [],
  resources: 1,
  seat: null,
  territory: [],
  rival: '',
});

export class FactionDraft {
  faction = $state(blankFaction());
  pointing = $state.raw<Pointing | null>(null);
  problem = $state('');
  /** The steps that the GM had before Another took their place, if they were the GM's own. */
  replaced = $state.raw<FactionStep[] | null>(null);

  readonly #viewer: Viewer;
  readonly #begunFrom: Faction;
  #seed = idempotencyKey();
  /** The steps and the territory as they were last offered. They follow the goal and the seat until they are edited. */
  #offered = { steps: '[]', territory: '[]' };
  #asking: Promise<void> = Promise.resolve();
  #requests = 0;

  constructor(viewer: Viewer, saved: Faction | undefined) {
    this.#viewer = viewer;
    this.#begunFrom = saved ?? blankFaction();
    this.faction = JSON.parse(JSON.stringify(this.#begunFrom)) as Faction;
  }

  /** The maps that a faction can be on. */
  get maps(): MapInfo[] {
    return this.#viewer.view.now?.behind?.maps.filter((map) => kindOf(map).overland) ?? [];
  }

  get changed(): boolean {
    return JSON.stringify(this.faction) !== JSON.stringify(this.#begunFrom);
  }

  setGoal(goal: string): void {
    this.faction.goal = goal;
    if (goal.trim() && this.#isAsOffered('steps')) this.#offer(TYPING_MS);
  }

  setSeat(seat: Place | null): void {
    this.faction.seat = seat;
    if (seat) this.#offer(0);
  }

  /** Offers other steps, in place of all but the first few, which are `done`. */
  another(done: number): void {
    if (!this.#isAsOffered('steps')) this.replaced = $state.snapshot(this.faction.steps);
    this.#seed = idempotencyKey();
    this.#offered.steps = JSON.stringify(this.faction.steps);
    this.#offer(0, done);
  }

  takeBack(): void {
    if (this.replaced) this.faction.steps = this.replaced;
    this.replaced = null;
  }

  /** Settles once any steps that were asked for are in the draft. */
  settled(): Promise<void> {
    return this.#asking;
  }

  /** The faction to save. Whatever has not been edited is as in the campaign's `present` one, which may have moved on. */
  toSave(present: Faction | undefined, others: Faction[]): Faction {
    const own = $state.snapshot(this.faction);
    const [original, now] = [this.#begunFrom, present ?? this.#begunFrom];
    const edits = Object.entries(own).filter(
      ([field, value]) => JSON.stringify(value) !== JSON.stringify(original[field as keyof Faction]),
    );
    const merged: Faction = { ...now, ...Object.fromEntries(edits) };
    return {
      ...merged,
      territory: rebased(original.territory, own.territory, now.territory),
      rival: others.some(({ id }) => id === merged.rival) ? merged.rival : '',
    };
  }

  #isAsOffered(part: 'steps' | 'territory'): boolean {
    return JSON.stringify(this.faction[part]) === this.#offered[part];
  }

  #offer(delay: number, done = 0): void {
    const request = ++this.#requests;
    this.#asking = pause(delay).then(async () => {
      try {
        if (request === this.#requests) await this.#fetch(request, done);
      } catch (error) {
        this.problem = asFailure(error).message;
      }
    });
  }

  async #fetch(request: number, done: number): Promise<void> {
    const { faction } = this;
    const wanted = { goal: faction.goal, seat: faction.seat, seed: this.#seed, on: this.#viewer.view.map?.id };
    const { steps, seat, territory } = await this.#viewer.ask('factions/steps', wanted);
    if (request !== this.#requests) return;
    this.problem = '';
    faction.seat ??= seat;
    if (this.#isAsOffered('territory')) {
      faction.territory = territory;
      this.#offered.territory = JSON.stringify(territory);
    }
    if (this.#isAsOffered('steps') && faction.goal.trim()) {
      faction.steps = [...faction.steps.slice(0, done), ...steps.slice(Math.min(done, steps.length - 1))];
      this.#offered.steps = JSON.stringify(faction.steps);
    }
  }
}

export const [useFactionDraft, provideFactionDraft] = createContext<FactionDraft>();
