"""A split group: whatever one part does and finds, the other's players are sent the same bytes, until they rejoin."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from wending.app.dice_roller import DiceRoller
from wending.conformance.moves import Answer, Cancel, Send, Undo
from wending.conformance.play import Play
from wending.conformance.promises.recaps import recaps_sent
from wending.conformance.promises.twins import GamePair
from wending.conformance.spec import Spec, Step, expect, expect_same
from wending.conformance.suite_game import SuiteGame, command_for, keyed_die, suite_game
from wending.engine.model.character import Group
from wending.engine.model.events import MarkSet, Moved
from wending.engine.model.world import World
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.maps.square.map import SquareMap, square_label
from wending.maps.zone.map import ZoneMap

_OF_BOTH_PARTS = ("rejoin", "new-group", "drop-lead")
"""The actions that are meant to reach both parts. A lead that the GM takes back is taken from everyone."""
_MOST_INTERRUPTIONS = 50


def parts_learn_nothing_of_each_other(spec: Spec, seed: int) -> Iterator[str]:
    """Check that those who stay behind see the same, whether or not those who left do anything.

    Those who go play in one world only. An act that those who stay could fairly notice is taken back.
    """
    with suite_game(spec) as idle, suite_game(spec) as busy:
        for game in (idle, busy):
            stay, gone = _split(game, spec.places[seed % len(spec.places)])
        known, play = idle.campaign.state.knows(stay.id), Play(busy, seed, real_dice=False, group=gone.id)
        pair, onlookers = GamePair(idle, busy, stay.members), Play(idle, seed, group=stay.id)
        around = _surroundings(idle.campaign.state.world, stay, known)
        pair.compare_updates()
        for move in play:
            if not isinstance(move, Send | Answer | Cancel) or _concerns_both(move):
                continue
            busy.play(move)
            _expect_marks_to_be_shared(busy)
            if gone.id not in _world(busy).groups or _surroundings(_world(busy), stay, known) != around:
                for act in reversed(dict.fromkeys(entry.act for entry in busy.made)):
                    busy.play(Undo(act))
            elif any(isinstance(event, Moved) for entry in busy.made for event in entry.events):
                yield "a move apart"
            pair.compare_updates()
        yield from pair.compare_panels(onlookers)
        minds = _world(idle).minds(stay)
        expect_same(recaps_sent(idle, minds), recaps_sent(busy, minds), "A recap tells of the other part")
        _rejoin(busy, stay.id, gone.id)


def _world(game: SuiteGame) -> World:
    return game.campaign.state.world


def _do(game: SuiteGame, key: str, step: Step, group: str | None = None) -> None:
    roller = DiceRoller(keyed_die, unattended=True)
    game.campaign.act(replace(command_for(key, step), group=group), waive=["common.splitting"], roller=roller)


def _split(game: SuiteGame, label: str) -> tuple[Group, Group]:
    """Send one player off, too far ahead in time to be seen. Gives the group that stays and the one that goes."""
    first, *_ = _world(game).groups.values()
    players = [each for each in game.players if each in first.members]
    _do(game, "split", ("split-group", {"who": players[-1:]}))
    stay, *_, gone = _world(game).groups.values()
    _do(game, "dawdle", ("add-time", {"minutes": 11}), gone.id)
    if gone.place and _world(game).ground_at(replace(gone.place, label=label)):
        _do(game, "away", ("place", {"to": label, "map": gone.place.map}), gone.id)
    return stay, gone


def _concerns_both(move: Send | Answer | Cancel) -> bool:
    return isinstance(move, Send) and move.command.action in _OF_BOTH_PARTS


def _surroundings(world: World, group: Group, known: World) -> tuple[Any, ...]:
    """All of the truth that a group which stands still may notice."""
    assert group.place, "The spec's script must put the group on a map."
    land, seen = world.maps[group.place.map], known.maps[group.place.map]
    here = group.place.label
    labels = {square_label(cell) for cell in seen.in_sight()} if isinstance(seen, SquareMap) else {here}
    ground = (land.name, land.zone(here), land.links_of(here)) if isinstance(land, ZoneMap) else land
    near = [
        each
        for each in world.features_on(land.id)
        if not each.is_note and (each.place.label in labels or each.glow or each.id in known.features)
    ]
    holders = (land.id, str(group.place), *(each.id for each in near))
    rules = world.name, world.books, world.calendar, world.settings, world.terrains
    held = [(world.pack(holder), world.marks.get(holder) or None) for holder in holders]
    return rules, world.weather_for(group), ground, near, held


def _expect_marks_to_be_shared(game: SuiteGame) -> None:
    scene = Scene(game.spec.books, game.campaign.state)
    undecided = {mark.name for mark in scene.parts(Mark) if mark.shared is None}
    for event in (event for entry in game.made for event in entry.events):
        if isinstance(event, MarkSet) and event.holder in scene.world.groups:
            expect(
                event.name not in undecided, f"{event.name} is kept on a group, and does not say how it is `shared`."
            )


def _rejoin(game: SuiteGame, stay: str, gone: str) -> None:
    for pending in game.campaign.waiting:
        game.play(Cancel(pending.command.key))
    theirs, clock = game.campaign.state.knows(gone), _world(game).clock(_world(game).groups[gone])
    for attempt in range(_MOST_INTERRUPTIONS):
        if gone in _world(game).groups:
            _do(game, f"rejoin {attempt}", ("rejoin", {"group": gone}), stay)
    world, ours = _world(game), game.campaign.state.knows(stay)
    expect(gone not in world.groups, "The parts never rejoined.")
    expect(world.clock(world.groups[stay]) == clock, "Rejoining did not level the clocks.")
    finds = (each for each in theirs.features.values() if each.kind != "creature" and each.id in world.features)
    untold = [each.name for each in finds if each.id not in ours.features]
    expect(not untold, f"On rejoining, nobody spoke of {untold}.")
