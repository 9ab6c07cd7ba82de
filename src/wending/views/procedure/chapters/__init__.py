"""The wording of a procedure: a module for each chapter, and for the effects, changes and tests that they share."""

from wending.views.procedure.chapters import dungeon, load, rolls, sheet, switches, travel, upkeep
from wending.views.procedure.shapes import FormLine
from wending.views.procedure.spot import Form, Spot


def chapters(form: Form) -> list[FormLine]:
    """The whole of a procedure in sentences. The form is told of every blank in them."""
    top = Spot(form)
    return [
        travel.chapter(top / "travel"),
        switches.chapter(top / "switches"),
        rolls.rolls_chapter(top / "rolls"),
        rolls.jobs_chapter(top / "jobs"),
        upkeep.supplies_chapter(top / "supplies"),
        upkeep.conditions_chapter(top / "conditions"),
        upkeep.rest_chapter(top / "rest"),
        load.chapter(top / "load"),
        dungeon.dungeon_chapter(top / "dungeon"),
        dungeon.encounters_chapter(top / "encounters"),
        sheet.sheet_chapter(top / "sheet"),
        sheet.about_chapter(top),
    ]
