"""Catching a typed value that would overwrite a newer one, which its sender has not seen."""

from collections.abc import Mapping
from dataclasses import replace
from textwrap import shorten
from typing import Any, Literal

from msgspec import Struct

from wending.engine.rules.command import Denied
from wending.engine.widgets.slots import PanelSlot
from wending.engine.widgets.vocabulary import Value
from wending.views.panel import look
from wending.views.shapes import Panel
from wending.views.viewpoint import Viewpoint

LONGEST_QUOTE = 200


class TypedOver(Struct, frozen=True):
    """The `values` that an offer's fields showed before they were typed over, by name, and the offer's `shown_in`."""

    shown_in: tuple[Literal["status", "tools", PanelSlot], str]
    values: dict[str, Value]


def require_unchanged(viewpoint: Viewpoint, action: str, args: Mapping[str, Any], typed_over: TypedOver) -> None:
    """Refuse an act if a field that was typed over now holds neither what it showed nor what was typed."""
    offers = [
        offer
        for offer in _panel(viewpoint, typed_over).all_offers()
        if offer.action == action and all(args.get(name) == fixed for name, fixed in offer.args.items())
    ]
    for name, shown in typed_over.values.items():
        fields = [field for offer in offers for field in offer.fields if field.name == name]
        if fields and all(field.value not in (shown, args.get(name)) for field in fields):
            now = shorten(str(fields[0].value), LONGEST_QUOTE, placeholder=" …")
            raise Denied(f"{fields[0].label} has changed since you saw it, and is now “{now}”. Yours was not saved.")


def _panel(viewpoint: Viewpoint, typed_over: TypedOver) -> Panel:
    slot, target = typed_over.shown_in
    if slot == "place":
        map, _, label = target.partition("/")
        return look(replace(viewpoint, map=map), slot, label)
    return look(viewpoint, slot, target)
