"""Changing a campaign's game to a preset, or to the procedure in a file, and previewing that."""

from dataclasses import dataclass

from msgspec import Struct

from wending.app.files import command
from wending.content.procedure.keeper import keeping_book
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.scene import Scene
from wending.formats.source import Source
from wending.importing.plan import said_in
from wending.importing.procedure import ProcedureImport, plan_procedure


@dataclass(frozen=True)
class GameChange(ProcedureImport):
    """The plan to have a procedure run the whole campaign, whatever it plays now."""

    @property
    def command(self) -> Command:
        return command("change-game", {"procedure": self.procedure})


class ChangePreview(Struct, frozen=True):
    """A game to change to, with lines on what would be `kept` and on what would be `left` behind."""

    name: str
    plays: str
    kept: list[str]
    left: tuple[str, ...]


def plan_change(scene: Scene, game: str | Source) -> GameChange:
    """Plan to change to the preset with this id, or to the procedure in a file. Raises `Denied`."""
    if isinstance(game, Source):
        return GameChange(scene, plan_procedure(scene, game).procedure)
    _, keeper = keeping_book(scene.books)
    if game not in keeper.presets:
        raise Denied("Choose one of the games on offer.")
    return GameChange(scene, keeper.presets[game])


def change_preview(plan: GameChange) -> ChangePreview:
    done = plan.tried(plan.scene)
    _announcement, *kept = said_in(done)
    return ChangePreview(plan.procedure.name, plan.procedure.plays, kept, done.warnings)
