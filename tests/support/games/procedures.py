"""Procedures typed as TOML, and a draft of one that is edited as a GM does in the form."""

import tomllib

from msgspec import inspect

from wending.content.procedure.reading import read_procedure
from wending.content.procedure.shape import Procedure
from wending.game.presets import presets
from wending.views.procedure.draft import Draft, edited, fingerprint, read_draft
from wending.views.procedure.page import game_page, preset_names
from wending.views.procedure.shapes import BlankEdit


def typed(toml):
    return read_procedure(tomllib.loads(f'name = "Ours"\n{toml}'))


def kinds_of_piece():
    """What msgspec knows of every struct in a procedure, by class."""
    found, waiting = {}, [inspect.type_info(Procedure)]
    while waiting:
        match kind := waiting.pop():
            case inspect.StructType() if kind.cls not in found:
                found[kind.cls] = kind
                waiting += (field.type for field in kind.fields)
            case inspect.UnionType():
                waiting += kind.types
            case inspect.VarTupleType():
                waiting.append(kind.item_type)
    return found


def lines_in(lines):
    for line in lines:
        yield line
        yield from lines_in(line.under)


class Editor:
    """The form, without a browser. A blank goes by the title of its box or chapter, and by its label."""

    def __init__(self, saved):
        self.saved = presets()[saved] if isinstance(saved, str) else saved
        self._show(Draft(self.saved, fingerprint(self.saved)))

    def _show(self, draft):
        self.page = game_page(draft, self.saved, presets())
        self.draft = read_draft(self.page.draft)

    @property
    def procedure(self):
        return self.draft.procedure

    @property
    def faults(self):
        return [fault.text for fault in self.page.faults]

    def blanks(self, title):
        def title_of(line):
            return line.blanks[0].words if line.blanks else line.parts[0]

        boxes = [line for line in lines_in(self.page.chapters) if line.layout in ("box", "chapter")]
        box = next(line for line in boxes if title_of(line) == title)
        return [blank for line in lines_in([box]) for blank in (*line.blanks, *line.buttons)]

    def blank(self, title, label, nth=0):
        return [blank for blank in self.blanks(title) if blank.label == label][nth]

    def set(self, title, label, value="", nth=0):
        """Type in a blank, choose in it, or press it. A list ticks boxes."""
        id = self.blank(title, label, nth).id
        edit = BlankEdit(id, chosen=tuple(value)) if isinstance(value, list) else BlankEdit(id, value)
        self._show(edited(self.draft, edit, preset_names(presets())))
