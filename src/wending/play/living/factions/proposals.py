"""Completed steps, which wait for the GM to apply, change or ignore them."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from wending.content.living.factions.effect_words import effect_in_words
from wending.content.living.factions.faction import FACTIONS, PROGRESS, Faction, faction_with_id, progress_of
from wending.content.living.factions.flaws import flaw_in
from wending.content.living.factions.steps import Effect, FactionStep
from wending.engine.model.calendar import day_of
from wending.engine.model.world import World
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import Entered
from wending.engine.rules.mark import OwnId
from wending.engine.rules.table import Table, reaction
from wending.engine.widgets.vocabulary import Option
from wending.naming import listing
from wending.play.living.factions.effect_fields import as_changed
from wending.play.living.factions.effects import carry_out
from wending.play.living.factions.hexes_touched import places_changed
from wending.play.living.factions.progress import FACTIONS_RULE, faction_named

RULINGS = (Option("apply", "Apply"), Option("later", "Not yet"), Option("ignore", "Ignore"))


class Proposed(NamedTuple):
    """A faction's step that was completed at the moment `at`. Its `number` counts from 0."""

    at: int
    faction: Faction
    number: int

    @property
    def id(self) -> str:
        return f"{self.faction.id}-{self.number}"

    @property
    def step(self) -> FactionStep:
        return self.faction.steps[self.number]

    @property
    def headline(self) -> str:
        return f"Day {day_of(self.at)}, {self.faction.name}: {self.step.text}"


def proposed_steps(world: World) -> list[Proposed]:
    """The steps that wait for the GM, earliest first."""
    steps = []
    for id in FACTIONS.value_in(world, world):
        for number, done in enumerate(PROGRESS.value_in(world, OwnId(id)).done):
            if done.ruling == "proposed" and (faction := faction_with_id(world, id)):
                steps.append(Proposed(done.at, faction, number))
    return sorted(steps, key=lambda each: each.at)


def _apply(table: Table, proposed: Proposed, effects: tuple[Effect, ...]) -> None:
    """Carry out a step's effects, as of its date. One whose place or table has gone since is passed over."""
    why, flaws = [], []
    for effect in effects:
        if flaw := flaw_in(table.world, effect):
            flaws.append(flaw)
        else:
            why.append(FACTIONS_RULE.rules(effect_in_words(table.world, effect)))
            carry_out(table, proposed.faction, effect, proposed.at)
    _settle(table, proposed, "applied")
    table.tell_gm(f"{proposed.headline.rstrip('.')}.", *why)
    if flaws:
        table.tell_gm(f"Part of it is left out, since it {listing(dict.fromkeys(flaws))}.")


def _ignore(table: Table, proposed: Proposed) -> None:
    _settle(table, proposed, "ignored")
    table.tell_gm(f"Ignored. {proposed.headline.rstrip('.')}.")


def _settle(table: Table, proposed: Proposed, ruling: Literal["applied", "ignored"]) -> None:
    progress = progress_of(table.world, proposed.faction)
    done = list(progress.done)
    done[proposed.number] = replace(done[proposed.number], ruling=ruling)
    table.set_mark(PROGRESS, OwnId(proposed.faction.id), replace(progress, done=tuple(done)))


class SomeSteps(Struct, frozen=True):
    """Steps that wait: all of them, one faction's, or those with the ids that the GM was shown."""

    faction: Annotated[str, line("Faction")] = ""
    steps: Annotated[tuple[str, ...], about("Steps")] = ()


def _chosen(table: Table, args: SomeSteps) -> list[Proposed]:
    steps = [each for each in proposed_steps(table.world) if not args.steps or each.id in args.steps]
    if args.faction:
        faction = faction_named(table, args.faction)
        steps = [each for each in steps if each.faction.id == faction.id]
    if not steps:
        raise Denied("No such step of a faction’s is waiting for you.")
    return steps


@action("apply-steps", "Apply", "flag", SomeSteps)
def apply_steps(table: Table, args: SomeSteps) -> None:
    for each in _chosen(table, args):
        _apply(table, each, each.step.effects)


@action("ignore-steps", "Ignore", "remove", SomeSteps)
def ignore_steps(table: Table, args: SomeSteps) -> None:
    """Let steps pass with no effect. Their factions go on to the next."""
    for each in _chosen(table, args):
        _ignore(table, each)


class ChangedSteps(Struct, frozen=True):
    """The digest as a form. A step's row has its `ruling`, and an effect's has its fields and whether it `acts`."""

    rows: dict[str, dict[str, Any]]


def row_of_effect(proposed: Proposed, number: int) -> str:
    """The id of an effect's row in the digest's form."""
    return f"{proposed.id}-{number}"


@action("change-steps", "Change and apply", "edit", ChangedSteps)
def change_steps(table: Table, args: ChangedSteps) -> None:
    """Rule on each step by itself, and apply those that are to be with the GM's changes."""
    rulings = {id: row.get("ruling", "later") for id, row in args.rows.items()}
    steps = [each for each in proposed_steps(table.world) if rulings.get(each.id) in ("apply", "ignore")]
    if not steps:
        raise Denied("Choose Apply or Ignore for at least one step that is waiting.")
    for each in steps:
        if rulings[each.id] == "apply":
            _apply(table, each, _changed_effects(each, args.rows))
        else:
            _ignore(table, each)


def _changed_effects(proposed: Proposed, rows: Mapping[str, dict[str, Any]]) -> tuple[Effect, ...]:
    given = [(each, rows.get(row_of_effect(proposed, number), {})) for number, each in enumerate(proposed.step.effects)]
    return tuple(as_changed(effect, row) for effect, row in given if row.get("acts", True))


@reaction(Entered)
def rule_before_they_see(table: Table, entered: Entered) -> None:
    """Ask the GM about a waiting step that would have changed this place by now, before the group is shown it."""
    if table.sampling:
        return
    for each in proposed_steps(table.world):
        if each.at <= table.clock and entered.place in places_changed(table.world, each.step.effects):
            prompt = f"They are coming to {entered.place.label}. {each.headline}"
            ruling = table.choose(table.numbered_key(f"step/{each.id}"), prompt, RULINGS)
            if ruling == "apply":
                _apply(table, each, each.step.effects)
            elif ruling == "ignore":
                _ignore(table, each)


PARTS = (apply_steps, ignore_steps, change_steps, rule_before_they_see)
