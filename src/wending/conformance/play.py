"""Choosing legal play from what the views offer, so that a new book or action is played with no new code."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any

from msgspec import json
from msgspec.structs import replace

from wending.conformance.moves import Answer, Cancel, Move, Redo, Send, Undo
from wending.conformance.spec import Step
from wending.conformance.suite_game import SuiteGame, command_for
from wending.engine.model.calendar import DAY, time_of
from wending.engine.rules.command import Command
from wending.engine.rules.scene import named
from wending.engine.widgets.vocabulary import Field, Offer, Value
from wending.maps.zone.map import ZoneMap
from wending.views.shapes import Panel, Question

WIDEST_NUMBER = 6
_REGROUPING = {"split-group": 2, "rejoin": 6, "new-group": 1}
"""The weights of the actions that split and join groups, so that groups are together more often than not."""
_LONG_ACTS = {"stay": 5, "travel-on": 8}
"""The weights of the long actions, so that stays are made, and what is interrupted is often taken up again."""


def offers_in(panels: Iterable[Panel]) -> list[Offer]:
    """The offers that can be sent, and not those that are only there to be previewed."""
    return [offer for panel in panels for offer in panel.all_offers() if not offer.assumes]


def reminder_at(clock: int) -> Step:
    return "remind", {"text": "A bell", "day": clock // DAY + 1, "time": time_of(clock)}


def _weight(offer: Offer, place: str, character: str) -> int:
    """How likely an offer is to be chosen.

    It favours ending a fight, which holds up all else; then moving; then aiming at several; then taking time.
    """
    if offer.action.endswith("end-fight"):
        return 20
    if offer.previews:
        return 10 if place in offer.args.values() else _LONG_ACTS.get(offer.action, 2)
    if offer.action in _REGROUPING:
        return _REGROUPING[offer.action]
    picked = (option.value for field in offer.fields if field.kind == "many" for option in field.options)
    return 4 if character in picked else 1


class Play:
    """A seeded source of random legal moves. Each is chosen from the game as it then stands, for the caller to make.

    The moves are of every group, unless it keeps to one `group`.
    """

    def __init__(self, game: SuiteGame, seed: int, *, real_dice: bool = True, group: str | None = None) -> None:
        self.game, self.seed, self.random, self._real_dice = game, seed, Random(seed), real_dice
        self._sent, self._group = 0, group

    @property
    def characters(self) -> Sequence[str]:
        world = self.game.campaign.state.world
        return world.groups[self._group].members if self._group else [*world.characters]

    @property
    def players(self) -> list[str]:
        return [each for each in self.game.players if each in self.characters]

    def __iter__(self) -> Iterator[Move]:
        for _ in range(self.game.spec.moves):
            yield self._reply() or self._side_move() or self.act(self.anyone())

    def set_piece(self) -> Iterator[Move]:
        """The spec's own steps. The app rolls, and every ruling goes as suggested."""
        for number, (name, step) in enumerate(self.game.spec.set_piece):
            by = name and named(self.game.campaign.state.world.characters.values(), name, "character").id
            yield Send(replace(command_for(f"set piece {number}", step), by=by))
            while asked := [question for wait in self.game.viewpoint(None).waiting for question in wait.questions]:
                values = {field.name: field.value for field in asked[0].fields}
                yield Answer(asked[0].id, None, choice=asked[0].suggested or "apply", values=values)

    def anyone(self) -> str | None:
        """A player's character, or None for the GM."""
        return self.random.choice(self.players) if self.players and self._chance(0.5) else None

    def taps(self) -> tuple[str, str]:
        """A place and a character to look at."""
        characters = self.characters or [""]
        return self.random.choice([*self.game.spec.places, *self._exits()]), self.random.choice(characters)

    def _exits(self) -> list[str]:
        """The names that groups have for zones that they have not yet entered."""
        state = self.game.campaign.state
        maps = (each for group in state.world.groups for each in state.knows(group).maps.values())
        sketches = (each for each in maps if isinstance(each, ZoneMap))
        return [zone.name for sketch in sketches for zone in sketch.zones if zone.fog == "unknown"]

    def act(self, by: str | None) -> Move:
        """One of the offers that this viewer can see, filled in at random."""
        place, character = self.taps()
        actions: dict[str, list[Offer]] = {}
        group = None if by else self._pick_group()
        sheet = by if by and self._chance(0.7) else character
        for offer in offers_in(self.game.panels(by, place, sheet, group)):
            actions.setdefault(offer.action, []).append(offer)
        if not actions:
            return self.act(None)
        weights = [_weight(each[0], place, character) for each in actions.values()]
        [offers] = self.random.choices([*actions.values()], weights)
        return self.send(self.random.choice(offers), by, group)

    def _pick_group(self) -> str:
        """The group that the GM turns to, which is seldom an empty one."""
        groups = [*self.game.campaign.state.world.groups.values()]
        weights = [1 + 10 * len(each.members) for each in groups]
        return self._group or self.random.choices(groups, weights)[0].id

    def send(self, offer: Offer, by: str | None, group: str | None = None) -> Send:
        """The offer, filled in. The GM overrules whatever refusal can be overruled."""
        args = offer.args | self._filled(offer.fields)
        if offer.rows:
            args["rows"] = {row.id: self._filled(row.fields) for row in offer.rows}
        self._sent += 1
        waive = (offer.refusal.rule,) if by is None and offer.refusal and offer.refusal.rule else ()
        return Send(
            Command(f"{self.seed}.{self._sent}", offer.action, json.decode(json.encode(args)), by, group), waive
        )

    def _chance(self, odds: float) -> bool:
        return self.random.random() < odds

    def _reply(self) -> Move | None:
        if not self.game.campaign.waiting or self._chance(0.25):
            return None
        by = self.random.choice([each for each in (None, *self.game.players) if self.game.viewpoint(each).waiting])
        wait = self.random.choice(self.game.viewpoint(by).waiting)
        if wait.questions and self._chance(0.93):
            return self._answer(self.random.choice(wait.questions), by)
        if wait.can_cancel and (by is None or self._chance(0.3)):
            return Cancel(wait.id, by)
        return None

    def _answer(self, question: Question, by: str | None) -> Answer:
        if question.kind == "roll":
            typed = question.needs if self._chance(0.5) else ()
            return Answer(question.id, by, tuple(self.random.randint(die.least, die.most) for die in typed))
        if question.kind == "blanks":
            return Answer(question.id, by, values=self._filled(question.fields))
        choices = [option.value for option in question.options] or ["apply", "apply", "apply", "ignore"]
        amount = self.random.choice([None, 1]) if question.kind == "proposal" else None
        return Answer(question.id, by, (), self.random.choice(choices), amount)

    def _side_move(self) -> Move | None:
        """Now and then an undo, a redo, a flip of the GM's switches, or a reminder for the coming day."""
        switches, by = self.game.campaign.switches, self.anyone()
        viewpoint = self.game.viewpoint(by)
        if viewpoint.redo and self._chance(0.5):
            return Redo(viewpoint.redo.act)
        if viewpoint.undo and self._chance(0.08):
            return Undo(viewpoint.undo.act, by)
        if self._chance(0.5 if switches.frozen else 0.01):
            return replace(switches, frozen=not switches.frozen)
        if self._real_dice and self._chance(0.06):
            return replace(switches, real_dice=not switches.real_dice)
        if self._chance(0.04):
            return self._remind()
        return None

    def _remind(self) -> Send:
        group = self._pick_group()
        soon = self.game.viewpoint(None, group).scene.clock + self.random.randrange(DAY)
        self._sent += 1
        return Send(replace(command_for(f"{self.seed}.{self._sent}", reminder_at(soon)), group=group))

    def _filled(self, fields: Sequence[Field]) -> dict[str, Any]:
        return {field.name: value for field in fields if (value := self._value(field)) is not None}

    def _value(self, field: Field) -> Value:
        stays = 0.85 if field.minor or field.kind in ("text", "paragraph") else 0.4
        if (field.value or not field.required) and self._chance(stays):
            return field.value
        options = [option.value for option in field.options]
        match field.kind:
            case "switch":
                return self._chance(0.5)
            case "number":
                least = max(field.least or 0, 0)
                return min(least + self.random.randint(0, WIDEST_NUMBER), field.most or least + WIDEST_NUMBER)
            case "choice":
                return self.random.choice(options) if options else None
            case "many":
                return tuple(self.random.sample(options, min(len(options), self.random.randint(1, 2))))
            case "text" | "paragraph":
                return self.random.choice(self.game.spec.words)
