"""Nothing acknowledged is lost, and anything can be taken back. Each promise gives the names of what it met."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from msgspec import structs

from wending.conformance.moves import Cancel, Redo, Send, Undo
from wending.conformance.play import Play
from wending.conformance.promises.snapshots import resumes_alike
from wending.conformance.screen import fresh_load
from wending.conformance.spec import Spec, expect_same
from wending.conformance.suite_game import SuiteGame, suite_game
from wending.engine.knowledge.state import State
from wending.engine.model.events import fold
from wending.engine.model.world import World
from wending.journal.records import AMEND
from wending.journal.restating import events_of
from wending.maps.hex.map import HexMap


def _everything(game: SuiteGame) -> tuple[Any, ...]:
    """Every view and the whole state. What could be redone is left out, as an undo adds to it."""
    views = [fresh_load(replace(game.viewpoint(viewer), redo=None)) for viewer in game.viewers]
    return views, game.campaign.waiting, game.campaign.state


def restarts_change_nothing(spec: Spec, seed: int) -> Iterator[str]:
    """Check a game that is reopened at every question against one that stays open."""
    with suite_game(spec) as steady, suite_game(spec) as restarted:
        taken = []
        play = Play(steady, seed)
        for move in play:
            expect_same(steady.play(move), restarted.play(move), "A restart changed a reply")
            expect_same(steady.made, restarted.made, "A restart changed what a move did")
            taken.append(steady.campaign.history.snapshot())
            if any(pending.questions for pending in restarted.campaign.waiting):
                restarted.restart()
                expect_same(steady.campaign.waiting, restarted.campaign.waiting, "A restart changed what waits")
                yield "a restart at a question"
        restarted.restart()
        expect_same(_everything(steady), _everything(restarted), "The file does not load as it was left")
        expect_same(steady.viewpoint(None).redo, restarted.viewpoint(None).redo, "The file has another redo")
        resumes_alike(steady.campaign.store.path, play.random.choice(taken))
        for world in (steady.campaign.state.world, *steady.campaign.state.minds.values()):
            rebuilt = fold(World(), events_of(world))
            expect_same(_without_traces(rebuilt), _without_traces(world), "A recovery would change the world")


def _without_traces(world: World) -> World:
    """The world without what is left of things that are gone: empty holders, and regions with no hexes."""
    maps = {
        id: structs.replace(land, regions=frozenset()) if isinstance(land, HexMap) else land
        for id, land in world.maps.items()
    }
    held = {
        part: {holder: things for holder, things in getattr(world, part).items() if things}
        for part in ("keyed", "packs", "marks")
    }
    return structs.replace(world, maps=maps, **held)


def _start_for(game: SuiteGame) -> State:
    """The state in which a game began, and then whatever stands from home, since no Undo at the table takes that."""
    sent = (act.entries[0].command for act in game.campaign.history.acts if act.from_home)
    with suite_game(game.spec) as fresh:
        fresh.campaign.act(*(each for each in sent if each.action != AMEND))
        return fresh.campaign.state


def undo_restores(spec: Spec, seed: int) -> Iterator[str]:
    """Check that undo and redo bring back every view and the whole state, act by act and for the whole play."""
    with suite_game(spec) as game:
        history = game.campaign.history
        for move in Play(game, seed):
            before = _everything(game) if isinstance(move, Send) and not game.campaign.waiting else None
            game.play(move)
            if before and game.made and not game.made[0].command.from_home:
                after, act = _everything(game), history.acts[-1].id
                game.play(Undo(act))
                expect_same(_everything(game), before, "Undo did not bring everything back")
                game.play(Redo(act))
                expect_same(_everything(game), after, "Redo did not bring everything back")
                yield "an undo"
        for pending in game.campaign.waiting:
            game.play(Cancel(pending.command.key))
        last, undone = game.campaign.state, []
        # The acts cannot be listed beforehand, as undoing an amendment brings back any that it struck.
        while history.last_at_table() > 0:
            undone.append(game.campaign.last_at_table.id)
            expect_same(game.play(Undo(undone[-1])).refusal, None, "The GM's Undo was refused")
        expect_same(game.campaign.state, _start_for(game), "Undoing everything did not lead back to the start")
        for act in reversed(undone):
            game.play(Redo(act))
        expect_same(game.campaign.state, last, "Redoing everything did not lead back to the end")
