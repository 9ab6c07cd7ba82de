"""Prints the JSON Schema from which the browser's types are generated: `python -m wending.server.schema`."""

import json
from typing import Any, get_origin, get_type_hints

from litestar import Response
from msgspec.json import schema_components

from wending.server.messages import Hello, Problem
from wending.server.routes import all_routes
from wending.views.shapes import Update

_NOTHING = {"tsType": "Record<string, never>"}
_FILE = {"tsType": "Blob"}


def _route(hints: dict[str, Any]) -> dict[str, Any]:
    request: dict[str, Any] = _FILE if "body" in hints else _NOTHING
    if "data" in hints:
        request = schema_components([hints["data"]])[0][0]
    gives = hints["return"]
    reply = _FILE if get_origin(gives) is Response else schema_components([gives])[0][0]
    return {"type": "array", "prefixItems": [request, reply]}


def schema() -> dict[str, Any]:
    """Every shape that a route or the socket takes or gives. `Routes` pairs them for each route."""
    hints = {min(route.paths).removeprefix("/api/"): get_type_hints(route.fn) for route in all_routes()}
    _, requests = schema_components([Hello, *(each["data"] for each in hints.values() if "data" in each)])
    given = (each["return"] for each in hints.values() if get_origin(each["return"]) is not Response)
    _, replies = schema_components([Update, Problem, *given])
    routes = {path: _route(each) for path, each in sorted(hints.items())}
    replies["Routes"] = {"type": "object", "properties": routes}
    for shape in replies.values():
        # A reply spells out its defaults.
        if "properties" in shape:
            shape["required"] = list(shape["properties"])
        else:
            shape["minItems"] = shape["maxItems"] = len(shape["prefixItems"])
    return {"$defs": dict(sorted((requests | replies).items()))}


if __name__ == "__main__":
    print(json.dumps(schema()))
