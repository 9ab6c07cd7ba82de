"""Prints the JSON Schema from which the browser's types are generated: `python -m wending.server.schema`."""

import json
from typing import Any

from msgspec.json import schema_components

from wending.analysis.calculator import Calculated
from wending.server import messages
from wending.views import parts
from wending.views.outlook import Outlook

REQUESTS = (
    messages.Act,
    messages.Answer,
    messages.Calculate,
    messages.Code,
    messages.Hello,
    messages.Invite,
    messages.Look,
    messages.Named,
    messages.NewCampaign,
    messages.Page,
    messages.Point,
    messages.Seen,
    messages.Show,
    messages.Sit,
    messages.Ticket,
    messages.Tile,
    messages.Try,
    messages.Upload,
)
REPLIES = (
    Calculated,
    messages.ImportPreview,
    messages.Invitation,
    messages.Key,
    messages.Lobby,
    messages.Paired,
    messages.Problem,
    parts.Reply,
    messages.Shelf,
    parts.BookView,
    parts.Preview,
    Outlook,
    parts.Update,
)


def schema() -> dict[str, Any]:
    _, requests = schema_components(REQUESTS)
    _, replies = schema_components(REPLIES)
    for shape in replies.values():
        # A reply spells out its defaults.
        if "properties" in shape:
            shape["required"] = list(shape["properties"])
        else:
            shape["minItems"] = shape["maxItems"] = len(shape["prefixItems"])
    return {"$defs": dict(sorted((requests | replies).items()))}


if __name__ == "__main__":
    print(json.dumps(schema()))
