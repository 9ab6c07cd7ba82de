"""Importing a file of a table's own game, and writing one out."""

from dataclasses import dataclass

from wending.app.files import command
from wending.content.procedure.contradictions import contradictions
from wending.content.procedure.keeper import kept_procedure
from wending.content.procedure.paths import listed
from wending.content.procedure.shape import Procedure
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.scene import Scene
from wending.formats import procedure as procedure_file
from wending.formats.source import Source
from wending.importing.plan import Plan, Report
from wending.importing.refusals import refusing


@dataclass(frozen=True)
class ProcedureImport(Plan):
    """The plan to play by a file's procedure from now on. A campaign that has rulebooks changes game to do so."""

    scene: Scene
    procedure: Procedure

    @property
    def command(self) -> Command:
        action = "set-procedure" if kept_procedure(self.scene) else "change-game"
        return command(action, {"procedure": self.procedure})

    @property
    def report(self) -> Report:
        return {"kind": "procedure", "name": self.procedure.name, "skipped": list(self.tried(self.scene).warnings)}


def procedure_in(source: Source) -> Procedure:
    """The procedure in a file, which may yet have contradictions. Raises `Denied`."""
    with refusing():
        return procedure_file.read(source)


def plan_procedure(scene: Scene, source: Source) -> ProcedureImport:
    """Plan to take a file's procedure in place of the campaign's. Raises `Denied`."""
    procedure = procedure_in(source)
    if found := contradictions(procedure):
        raise Denied(str(source.refusal(listed(procedure, found).removesuffix("."))))
    return ProcedureImport(scene, procedure)


def procedure_as_toml(scene: Scene) -> bytes:
    """The campaign's procedure as a file. Raises `Denied` if it has none."""
    procedure = kept_procedure(scene)
    if procedure is None:
        raise Denied("This campaign plays by rulebooks, and has no procedure. Export “rules” for its house rules.")
    return procedure_file.write(procedure)
