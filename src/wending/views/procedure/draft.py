"""A GM's unsaved work on a procedure, and the edits that change it."""

from hashlib import sha256

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from wending.content.procedure.contradictions import too_large
from wending.content.procedure.paths import plain_data
from wending.content.procedure.reading import Misshapen, read_procedure
from wending.content.procedure.references import names_of
from wending.content.procedure.renaming import NewName, Renamed, with_references_renamed
from wending.content.procedure.shape import Procedure
from wending.engine.rules.command import Denied
from wending.maps.terrain import TERRAINS
from wending.views.procedure.chapters import chapters
from wending.views.procedure.shapes import Blank, BlankEdit
from wending.views.procedure.spot import Form, Mistyped, Spot


class Slip(Struct, frozen=True):
    """Text that was `typed` in a blank and cannot go into the procedure, which keeps what it had."""

    typed: str
    reason: str


class Draft(Struct, frozen=True):
    """A procedure as the GM has it so far, which may have contradictions.

    - `begun_from`: the fingerprint of the campaign's procedure when the work began.
    - `slips`: by the ids of their blanks.
    """

    procedure: Procedure
    begun_from: str
    renamed: Renamed = Renamed()
    slips: dict[str, Slip] = {}


def fingerprint(procedure: Procedure) -> str:
    """A short text that is the same for two procedures if they are."""
    return sha256(json.encode(plain_data(procedure), order="sorted")).hexdigest()[:16]


def read_draft(text: str) -> Draft:
    """The draft that a browser has kept. Raises `Denied`."""
    try:
        draft = json.decode(text, type=Draft)
    except DecodeError:
        raise Denied("Your unsaved changes cannot be read. Discard them to go on.") from None
    if fault := too_large(draft.procedure):
        raise Denied(fault.text)
    return draft


def name_blank(form: Form) -> Blank:
    """The blank for the procedure's own name."""
    return (Spot(form) / "name").word("Name of your game")


def edited(draft: Draft, edit: BlankEdit, preset_names: dict[str, str]) -> Draft:
    """The draft after an edit. One that its page does not offer, having been overtaken by another, changes nothing."""
    form = Form(draft.procedure, preset_names)
    chapters(form)
    name_blank(form)
    blank = form.blanks.get(edit.id)
    if blank is None or not _is_offered(blank, edit):
        return draft
    slips = {id: slip for id, slip in draft.slips.items() if id != edit.id and id in form.blanks}
    if blank.kind == "choice" and edit.value == blank.value:
        return replace(draft, slips=slips)
    try:
        procedure, renamed = _written(form, edit, draft.renamed)
    except (Mistyped, Misshapen) as error:
        if blank.kind not in ("number", "word", "text"):
            raise Denied(str(error)) from None
        return replace(draft, slips=slips | {edit.id: Slip(edit.value, str(error))})
    if blank.kind == "remove":
        # The entries after it move up, so their blanks have other ids.
        whole = Spot(form, form.paths[edit.id][:-1]).id
        slips = {id: slip for id, slip in slips.items() if not id.startswith(whole)}
    return Draft(procedure, draft.begun_from, renamed, slips)


def _is_offered(blank: Blank, edit: BlankEdit) -> bool:
    offered = {each.value for each in blank.options}
    if blank.kind == "many":
        return offered.issuperset(edit.chosen)
    return not offered or edit.value in offered


def _written(form: Form, edit: BlankEdit, renamed: Renamed) -> tuple[Procedure, Renamed]:
    procedure = form.writers[edit.id](edit)
    if edit.id in form.names:
        name = replace(form.names[edit.id], new=" ".join(edit.value.split()))
        if _takes_references_along(form.procedure, name):
            procedure, renamed = with_references_renamed(procedure, name), renamed.then(name)
    procedure = read_procedure(plain_data(procedure))
    if fault := too_large(procedure):
        raise Mistyped(fault.text)
    return procedure, renamed


def _takes_references_along(procedure: Procedure, name: NewName) -> bool:
    """Whether what refers to a name is renamed with it. Raises `Mistyped` if that would muddle two things."""
    old, new = name.old.casefold(), name.new.casefold()
    if not new:
        raise Mistyped("This needs a name.")
    if name.sort == "terrain":
        return old not in TERRAINS and new not in TERRAINS
    if name.sort == "switch" and ":" in new:
        raise Mistyped("A switch's name cannot have a colon in it.")
    names = [each.casefold() for each in names_of(procedure, name.sort, name.switch)]
    if new != old and new in names:
        raise Mistyped(f"There is another {name.sort} called “{name.new}”.")
    return names.count(old) == 1
