"""House rules: seeing what a file would change, loading it, and saving the campaign's own."""

from asyncio import to_thread

from litestar import Response
from litestar.params import JSONBody
from msgspec import Struct

from wending.app.importing import house_rules
from wending.content.house_rules import RuleChange
from wending.formats.house_rules import MOST_BYTES
from wending.formats.source import Source
from wending.server.guard import Call, route
from wending.server.uploads import act_once, scene_of
from wending.views.parts import Reply

LARGEST_UPLOAD = MOST_BYTES * 2
"""With room for base64."""


class RulesUpload(Struct, frozen=True):
    """With `only`, every setting that the file leaves out goes back to the book. `key` makes a retry harmless."""

    filename: str
    content: bytes
    only: bool = False
    key: str = ""


class RulesPreview(Struct, frozen=True):
    changes: list[RuleChange]
    skipped: list[str]


async def _read(request: Call, data: RulesUpload) -> house_rules.RulesImport:
    return await to_thread(house_rules.read, scene_of(request), Source(data.content, data.filename), only=data.only)


@route("import/rules/preview", ("gm",), request_max_body_size=LARGEST_UPLOAD)
async def preview_rules(request: Call, data: JSONBody[RulesUpload]) -> RulesPreview:
    revision = (await _read(request, data)).revision
    return RulesPreview(revision.changes, revision.skipped)


@route("import/rules", ("gm",), request_max_body_size=LARGEST_UPLOAD)
async def bring_rules(request: Call, data: JSONBody[RulesUpload]) -> Reply:
    command = (await _read(request, data)).command
    return act_once(request, command, data.key)


@route("rules/toml", ("gm",))
async def rules_as_toml(request: Call) -> Response[bytes]:
    return Response(house_rules.as_toml(scene_of(request)), media_type="application/toml")


ROUTES = (preview_rules, bring_rules, rules_as_toml)
