"""Your game: editing a draft of the campaign's procedure, trying it out, and saving it. The browser keeps the draft."""

from asyncio import to_thread

from litestar import Response
from litestar.params import JSONBody
from msgspec import Struct

from wending.app.files import command
from wending.content.procedure.contradictions import require_playable, too_large
from wending.content.procedure.keeper import keeping_book, kept_procedure
from wending.content.procedure.shape import Procedure
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene
from wending.formats import procedure as procedure_file
from wending.formats.source import Source
from wending.formats.toml_files import MOST_BYTES
from wending.importing.procedure import procedure_in
from wending.server.guard import ApiRequest, route
from wending.server.uploads import act_once, scene_of
from wending.views.procedure.draft import Draft, edited, fingerprint, read_draft
from wending.views.procedure.page import game_page, preset_names
from wending.views.procedure.shapes import BlankEdit, GamePage, Tryout
from wending.views.procedure.tryout import try_out
from wending.views.shapes import Reply

LARGEST_REQUEST = MOST_BYTES * 2
"""The largest request, in bytes, with room for base64."""


class OfDraft(Struct, frozen=True, kw_only=True):
    """A request about a `draft`, as a page gave it. A blank one stands for the campaign's own procedure."""

    draft: str = ""


class GameFile(Struct, frozen=True):
    filename: str
    content: bytes


class EditGame(OfDraft, frozen=True, kw_only=True):
    """A draft, with an `edit` to make in it, or a `preset` or a `file` to take in its place, or none of these."""

    edit: BlankEdit | None = None
    preset: str = ""
    file: GameFile | None = None


class TryGame(OfDraft, frozen=True, kw_only=True):
    """A draft to try out. The sample day is over this `ground`, and the same `seed` gives the same dice."""

    ground: str = ""
    seed: int = 0


class SaveGame(OfDraft, frozen=True, kw_only=True):
    """A draft to play by. With `regardless`, it replaces a procedure that was saved after it was begun."""

    regardless: bool = False
    key: str = ""


def _saved(scene: Scene) -> Procedure:
    procedure = kept_procedure(scene)
    if procedure is None:
        raise Denied("This campaign plays by rulebooks, and has no procedure to edit.")
    return procedure


def _draft(scene: Scene, data: OfDraft) -> Draft:
    return read_draft(data.draft) if data.draft else Draft(_saved(scene), fingerprint(_saved(scene)))


def _page(scene: Scene, data: EditGame) -> GamePage:
    presets, saved = keeping_book(scene.books)[1].presets, _saved(scene)
    if data.file:
        draft = Draft(procedure_in(Source(data.file.content, data.file.filename)), fingerprint(saved))
        if fault := too_large(draft.procedure):
            raise Denied(fault.text)
    elif data.preset in presets:
        draft = Draft(presets[data.preset], fingerprint(saved))
    elif data.edit:
        draft = edited(_draft(scene, data), data.edit, preset_names(presets))
    else:
        draft = _draft(scene, data)
    return game_page(draft, saved, presets)


@route("procedure/page", ("gm",), request_max_body_size=LARGEST_REQUEST)
async def procedure_page(request: ApiRequest, data: JSONBody[EditGame]) -> GamePage:
    return await to_thread(_page, scene_of(request), data)


def _tryout(scene: Scene, data: TryGame) -> Tryout:
    procedure = _draft(scene, data).procedure
    require_playable(procedure)
    return try_out(scene.books, procedure, data.ground, data.seed)


@route("procedure/tryout", ("gm",), request_max_body_size=LARGEST_REQUEST)
async def procedure_tryout(request: ApiRequest, data: JSONBody[TryGame]) -> Tryout:
    return await to_thread(_tryout, scene_of(request), data)


@route("procedure/save", ("gm",), request_max_body_size=LARGEST_REQUEST)
async def save_procedure(request: ApiRequest, data: JSONBody[SaveGame]) -> Reply:
    scene = scene_of(request)
    draft, saved = _draft(scene, data), _saved(scene)
    for slip in draft.slips.values():
        raise Denied(slip.reason)
    if not data.regardless and saved != draft.procedure and fingerprint(saved) != draft.begun_from:
        raise Denied("The campaign's rules have changed since you began. Saving yours would replace them.")
    return act_once(
        request, command("set-procedure", {"procedure": draft.procedure, "renamed": draft.renamed}), data.key
    )


@route("procedure/toml", ("gm",), request_max_body_size=LARGEST_REQUEST)
async def procedure_as_toml(request: ApiRequest, data: JSONBody[OfDraft]) -> Response[bytes]:
    return Response(procedure_file.write(_draft(scene_of(request), data).procedure), media_type="application/toml")


ROUTES = (procedure_page, procedure_tryout, save_procedure, procedure_as_toml)
