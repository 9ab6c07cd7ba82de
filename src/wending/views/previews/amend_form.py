"""What can be changed about a past command, in the fields by which it was first offered."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.model.feature import Place
from wending.engine.rules.action import action_named
from wending.engine.rules.arguments import arguments, as_argument
from wending.engine.rules.command import Command
from wending.engine.rules.scene import Scene
from wending.engine.widgets.slots import Slot
from wending.engine.widgets.vocabulary import Card, Field, Offer, Option, Row

_AN_ID = re.compile(r"[0-9a-f]{16}")


class PossibleActs(Struct, frozen=True):
    """What the GM could have done at the time about the group or one of its members, and may now slip in."""

    who: str
    offers: list[Offer]


class AmendForm(Struct, frozen=True):
    """The form for amending an entry. `offer` holds the command's arguments as they were."""

    title: str
    text: str
    offer: Offer
    forgettable: list[PossibleActs]


def amend_form(then: Scene, command: Command, text: str) -> AmendForm:
    """The form for amending a command. `then` is the GM's scene just before it, and `text` is what it said."""
    table = then
    if command.from_home:
        # What the GM forgot happened at the table, and the offer was the sender's own.
        table, then = Scene(then.books, then.state), Scene(then.books, then.state, command.by, command.group)
    general: tuple[Slot, ...] = ("status", "tools", "camp", "packs")
    forgettable = [
        *(PossibleActs(member.name, [*_offers(table, "character", member.id)]) for member in table.members),
        PossibleActs(table.group.name, [offer for slot in general for offer in _offers(table, slot, "")]),
    ]
    offers = [*(offer for each in forgettable for offer in each.offers), *_on_the_map(then, command)]
    offer = _as_it_was(then, command, offers)
    return AmendForm(offer.title, text, offer, forgettable)


def _offers(scene: Scene, slot: Slot, target: str) -> Iterator[Offer]:
    for widget in scene.widgets(slot, target):
        if isinstance(widget, Offer):
            yield widget
        elif isinstance(widget, Card):
            yield from widget.offers


def _on_the_map(scene: Scene, command: Command) -> Iterator[Offer]:
    if scene.group.place:
        named = (scene.land.label(given) for given in command.args.values() if isinstance(given, str))
        for label in (*named, scene.place.label):
            if label:
                yield from _offers(scene, "place", str(Place(scene.land.id, label)))


def _as_it_was(scene: Scene, command: Command, offers: list[Offer]) -> Offer:
    action, args = action_named(scene, command.action), command.args
    alike = [each for each in offers if each.action == command.action and _agrees(each, args)]
    origin = max(alike, key=lambda each: len(each.fields) + len(each.rows), default=None)
    known = {name: each for name, each in arguments(action.args).items() if not (command.by and each.gm)}
    barred = arguments(action.args).keys() - known.keys()
    offered = {each.name: each for each in origin.fields if each.name not in barred} if origin else {}
    names = [name for name, each in known.items() if each.shown and (name in args or not origin)]
    rest = {name: field for name in names if (field := _readable(scene, known[name].field, args.get(name)))}
    fields = tuple(_holding(field, args) for field in (rest | offered).values())
    rows = tuple(_row_holding(row, args.get("rows") or {}) for row in origin.rows) if origin else ()
    return Offer(command.action, action.title, action.icon, {}, fields, rows)


def _agrees(offer: Offer, args: Mapping[str, Any]) -> bool:
    """Whether these arguments could have come from this offer."""
    asks = {*offer.args, *(field.name for field in offer.fields)}
    if offer.rows:
        asks.add("rows")
    fixed = (name for name, given in offer.args.items() if _AN_ID.search(str(given)))
    choices = (field for field in offer.fields if field.kind == "choice" and isinstance(args.get(field.name), str))
    return (
        asks >= args.keys()
        and all(args.get(name, offer.args[name]) == offer.args[name] for name in fixed)
        and all(_is_on_offer(field, args[field.name]) for field in choices)
    )


def _is_on_offer(field: Field, given: str) -> bool:
    return not given or any(given in (each.value, each.label) for each in field.options)


def _readable(scene: Scene, field: Field, given: Any) -> Field | None:
    """A field that a person can make sense of, or None if there is none for this argument.

    One that holds members picks among them. One that holds any other id, or no text, is not for typing.
    """
    if field.kind not in ("text", "many") or field.options:
        return field
    ids = {name: each.id for each in scene.members for name in (each.id, each.name)}
    values = given if isinstance(given, list) else [given]
    if given and all(each in ids for each in values):
        typed = {ids[each]: each for each in values}
        members = tuple(Option(typed.get(each.id, each.id), each.name) for each in scene.members)
        return replace(field, kind="many" if field.kind == "many" else "choice", options=members)
    return field if given and field.kind == "text" and not _AN_ID.search(str(given)) else None


def _holding(field: Field, args: Mapping[str, Any]) -> Field:
    given = args.get(field.name, field.value)
    if isinstance(given, str) and field.kind in ("number", "switch"):
        given = as_argument(field).read(given) if field.kind == "switch" else float(given)
    return replace(field, value=tuple(given) if isinstance(given, list) else given)


def _row_holding(row: Row, rows: Mapping[str, Any]) -> Row:
    return replace(row, fields=tuple(_holding(field, rows.get(row.id, {})) for field in row.fields))
