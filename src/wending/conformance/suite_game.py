"""One campaign on disk, played through the same calls as the server makes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import json

from wending.app.campaign import Campaign
from wending.app.dice_roller import seeded_die
from wending.app.viewpoints import gm_viewpoint, player_viewpoint, said_to, tv_viewpoint
from wending.conformance.moves import Answer, Cancel, Move, Redo, Send, Undo
from wending.conformance.spec import Spec, Step, Twin
from wending.dice.notation import Sides
from wending.engine.rules.command import Command, Denied
from wending.engine.widgets.slots import Slot
from wending.journal.records import Entry
from wending.journal.storage.store import Store
from wending.views.panel import look
from wending.views.previews.forecast import ComparisonRun, ForecastComparison
from wending.views.previews.preview import Preview, preview
from wending.views.shapes import GmSwitches, Panel, Reply
from wending.views.viewpoint import Viewpoint

TV = "the TV"

Viewer = str | None
"""A character's id, `TV`, or None for the GM."""


keyed_die = seeded_die()


def command_for(key: str, step: Step) -> Command:
    return Command(key, step[0], json.decode(json.encode(step[1])))


class SuiteGame:
    """A campaign that is set up from a `Spec` and any `twins`, and is played move by move with repeatable dice.

    `made` holds the entries of the last move, those of any commands that it set going again included.
    """

    def __init__(self, spec: Spec, path: Path, twins: Sequence[Twin] = ()) -> None:
        self.spec, self._path, self._twins = spec, path, twins
        self.moves: list[Move] = []
        self.made: list[Entry] = []
        self._rolled_otherwise: set[str] = set()
        self.campaign = Campaign(Store.create(path).stop_syncing(), spec.books, self._die)
        script: dict[str, Step] = {"begin": ("begin", {"name": "Conformance", "books": spec.rules}), **spec.script}
        for twin in twins:
            script |= twin.edits
        self.campaign.begin(*(command_for(name, step) for name, step in script.items()))

    def _die(self, name: str, sides: Sides) -> int:
        return keyed_die(f"otherwise {name}" if name.partition("/")[0] in self._rolled_otherwise else name, sides)

    def restart(self) -> None:
        """Close the campaign and open it again from its file."""
        self.campaign.store.close()
        self.campaign = Campaign(Store(self._path).stop_syncing(), self.spec.books, self._die)

    def play(self, move: Move) -> Reply:
        """Make a move, and give the reply that its sender would get."""
        self.moves.append(move)
        before = self.campaign.history.entries
        try:
            reply = Reply(said=" ".join(self._send(move)))
        except Denied as denied:
            reply = Reply(denied.refusal)
        self.made = [entry for act in self.campaign.history.acts for entry in act.entries if entry.number > before]
        return reply

    def _send(self, move: Move) -> list[str]:
        match move:
            case Send(command, waive):
                if any(twin.rolls and twin.rolls(command) for twin in self._twins):
                    self._rolled_otherwise.add(command.key)
                return said_to(command.by, self.campaign.act(command, waive=waive))
            case Answer(question, by, faces, choice, amount, values):
                return said_to(by, self.campaign.answer(question, by, faces, choice, amount, values))
            case Cancel(wait, by):
                self.campaign.cancel(wait, by)
            case Undo(act, by):
                self.campaign.undo(act, by)
            case Redo(act):
                self.campaign.redo(act)
            case GmSwitches():
                self.campaign.set_switches(move)
        return []

    @property
    def players(self) -> list[str]:
        return [id for id, each in self.campaign.state.world.characters.items() if each.kind == "player"]

    @property
    def viewers(self) -> list[Viewer]:
        return [None, TV, *self.players]

    def viewpoint(self, viewer: Viewer, group: str | None = None) -> Viewpoint:
        """What a viewer's screen is built from. The GM's is of the `group`, or else of the first."""
        if viewer is None:
            return gm_viewpoint(self.campaign, group)
        return tv_viewpoint(self.campaign) if viewer == TV else player_viewpoint(self.campaign, viewer)

    def panels(self, viewer: Viewer, place: str, character: str, group: str | None = None) -> list[Panel]:
        """All that a viewer can open, given one place and one character to tap."""
        viewpoint = self.viewpoint(viewer, group)
        slots: list[tuple[Slot, str]] = [("status", ""), ("packs", ""), ("camp", ""), ("reach", "")]
        if viewpoint.land and viewpoint.land.label(place):
            slots.append(("place", place))
        if viewer is None:
            slots += [("tools", ""), ("prep", ""), ("world", ""), ("leads", ""), ("roamers", ""), ("restock", "")]
        if character in viewpoint.scene.world.characters:
            slots.append(("character", character))
        if viewpoint.scene.group_id and (here := viewpoint.scene.group.place) and here.label != place:
            slots.append(("place", here.label))
        return [look(viewpoint, slot, target) for slot, target in slots]

    def forecast(self, send: Send) -> ForecastComparison:
        """A journey's forecast after its first trial."""
        command = send.command
        return ComparisonRun(
            self.viewpoint(command.by, command.group).scene, command.action, command.args, alone=True
        ).advance(1)

    def preview(self, send: Send) -> Preview:
        command = send.command
        return preview(self.viewpoint(command.by, command.group).scene, command.action, command.args, send.waive)


@contextmanager
def suite_game(spec: Spec, twins: Sequence[Twin] = ()) -> Iterator[SuiteGame]:
    """A game in a temporary folder. Whatever goes wrong in it is reported with the moves that led there."""
    with TemporaryDirectory() as folder:
        game = SuiteGame(spec, Path(folder, "conformance.wending"), twins)
        try:
            yield game
        except Exception as error:
            error.add_note("\n".join(["After these moves:", *map(repr, game.moves)]))
            raise
        finally:
            game.campaign.store.close()
