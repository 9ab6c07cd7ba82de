"""Home: whatever a group does and finds while it is out, one who waits there is sent the same bytes."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from wending.app.dice_roller import DiceRoller
from wending.app.recaps import Recaps
from wending.conformance.moves import Answer, Cancel, Send, Undo
from wending.conformance.play import Play
from wending.conformance.promises.posts import crier_given
from wending.conformance.promises.twins import GamePair, alike
from wending.conformance.spec import Spec, Step, expect
from wending.conformance.suite_game import SuiteGame, command_for, keyed_die, suite_game
from wending.engine.knowledge.home import HOME_GROUP, outings
from wending.engine.model.events import Moved
from wending.engine.model.feature import Place
from wending.engine.model.world import World
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.maps.hex.map import HexMap
from wending.views.summary import summary

_TOWN = "Hearthstead"
_REACHING_HOME = ("rejoin", "new-group", "edit-lead", "settle-lead", "drop-lead")
"""The GM's actions that take someone from home, or correct what has been heard there."""


def starts_overland(spec: Spec) -> bool:
    """Whether the spec's group starts on a hex map, where there is a home to go out from."""
    with suite_game(spec) as game:
        scene = game.viewpoint(None).scene
        return scene.group.place is not None and scene.world.is_overland(scene.place.map)


def home_knows_only_what_is_brought(spec: Spec, seed: int) -> Iterator[str]:
    """Check that Home looks the same whether a group is idle in the plain world, or busy in its twin.

    An act that comes home, or changes what anyone there may know, is taken back. At the end the group does come home,
    which must show at once, and that is undone.
    """
    with suite_game(spec) as idle, suite_game(spec, spec.twins) as busy:
        for game in (idle, busy):
            town, group, stayer = _set_out(game)
        pair, play = GamePair(idle, busy, [stayer], tv=False), Play(busy, seed, real_dice=False, group=group)
        onlooker, public = Play(idle, seed), _public(busy, town)
        pair.compare_updates()
        for label in _afield(busy, town)[1:]:
            _do(busy, f"on to {label}", ("place", {"to": label}), group)
            pair.compare_updates()
        for move in play:
            if not isinstance(move, Send | Answer | Cancel) or _reaches_home(move):
                continue
            busy.play(move)
            reached = [event.place for entry in busy.made for event in entry.events if isinstance(event, Moved)]
            if town in reached or _public(busy, town) != public:
                _take_back(busy)
            pair.compare_updates()
        yield from pair.compare_panels(onlooker, stayer)
        alike(_fetched(idle, stayer), _fetched(busy, stayer), "What is read at home")
        _come_home(busy, town, group, stayer)
        _take_back(busy)
        alike(_fetched(idle, stayer), _fetched(busy, stayer), "Home, once a homecoming is undone,")


def _do(game: SuiteGame, key: str, step: Step, group: str) -> None:
    command = replace(command_for(key, step), group=group)
    game.made = game.campaign.act(command, roller=DiceRoller(keyed_die, unattended=True))


def _set_out(game: SuiteGame) -> tuple[Place, str, str]:
    """Make a home where the group stands, with someone waiting there, and send the group off.

    Gives home's place, and the ids of the group and of the one who stays.
    """
    scene = game.viewpoint(None).scene
    town, group = scene.place, scene.group.id
    _do(game, "town", ("new-place", {"name": _TOWN, "settlement": True}), group)
    _do(game, "home", ("home", {"feature": _TOWN}), group)
    _do(game, "stayer", ("add-character", {"name": "Stay-at-home"}), HOME_GROUP)
    _do(game, "away", ("place", {"to": _afield(game, town)[0]}), group)
    _do(game, "dawdle", ("add-time", {"minutes": 11}), group)
    return town, group, game.players[-1]


def _afield(game: SuiteGame, town: Place) -> list[str]:
    """The spec's places that are hexes of home's map, but for home."""
    world = game.campaign.state.world
    return [each for each in game.spec.places if each != town.label and world.hex_at(Place(town.map, each))]


def _reaches_home(move: Send | Answer | Cancel) -> bool:
    return isinstance(move, Send) and move.command.action in _REACHING_HOME


def _take_back(game: SuiteGame) -> None:
    for act in reversed(dict.fromkeys(entry.act for entry in game.made)):
        game.play(Undo(act))


def _public(game: SuiteGame, town: Place) -> tuple[Any, ...]:
    """All of the truth that someone at home may notice."""
    scene = Scene(game.spec.books, game.campaign.state)
    world = scene.world
    told = [mark.stored_in(world, world) for mark in scene.parts(Mark) if mark.on is World and mark.seen_by == "group"]
    towns = [(each, world.marks.get(each.id)) for each in world.features.values() if each.settlement]
    in_town = [each for each in towns if each[0].place == town]
    rules = world.name, world.books, world.calendar, world.settings, world.terrains, told
    return rules, world.maps[town.map].name, in_town, world.marks.get("", {}).get("common.home")


def _fetched(game: SuiteGame, stayer: str) -> list[object]:
    recaps = Recaps(game.campaign)
    stories = [recaps.of_outing(each.id) for each in outings(game.campaign.state)]
    return [summary(game.viewpoint(stayer)), recaps.for_players(stayer), stories, crier_given(game.campaign)]


def _come_home(game: SuiteGame, town: Place, group: str, stayer: str) -> None:
    for pending in game.campaign.waiting:
        game.play(Cancel(pending.command.key))
    _do(game, "back", ("place", {"to": town.label, "map": town.map}), group)
    at_home = game.viewpoint(stayer)
    theirs, pooled = (each.map_as(HexMap, town.map) for each in (game.campaign.state.knows(group), at_home.scene.world))
    assert theirs
    assert pooled
    missing = [cell for cell, _ in theirs.hexes.items() if not pooled.hexes.get(cell)]
    expect(not missing, f"The group has come home, and nobody there has heard of {missing}.")
    expect(at_home.outings, "The group has come home, and its story has not.")
