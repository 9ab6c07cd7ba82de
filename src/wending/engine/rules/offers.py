"""Turning an action into something to tap."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

from msgspec.structs import replace

from wending.engine.model.icons import Icon
from wending.engine.rules.action import Action, actions_called
from wending.engine.rules.arguments import arguments
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Field, Importance, Offer, Option, Row


def offer(
    scene: Scene,
    action: Action[Any],
    fixed: Mapping[str, Any] = {},
    *,
    ask: Sequence[str] | None = None,
    values: Mapping[str, Any] = {},
    options: Mapping[str, Iterable[Option]] = {},
    rows: Iterable[Row] = (),
    title: str = "",
    icon: Icon | None = None,
    style: Literal["button", "open", "value"] = "button",
    importance: Importance = "ordinary",
) -> Offer:
    """Make a button or a form for an action.

    - `fixed`: the arguments that are already settled.
    - `ask`: the names of the arguments that get a field. By default, all that are not fixed.
    - `values`: the value that each field starts with, by name.
    - `options`: the choices that each field has, by name.
    - `rows`, `style`, `importance`: as in `Offer`.
    - `title`, `icon`: used in place of the action's own.

    The view drops an offer that its viewer may not send, and adds the reason to one that would be refused.
    """
    known = arguments(action.args)
    if ask is None:
        ask = [name for name, each in known.items() if each.shown and name not in fixed]
    fields = tuple(
        _filled(known[name].field, values.get(name), options.get(name))
        for name in ask
        if not (scene.is_a_players and known[name].gm)
    )
    name = _name(scene, action)
    return Offer(
        name,
        title or action.title,
        icon or action.icon,
        dict(fixed),
        fields,
        tuple(rows),
        style,
        action.previews,
        importance,
    )


def value_offer(
    scene: Scene, action: Action[Any], fixed: Mapping[str, Any], field: Field, *, importance: Importance = "ordinary"
) -> Offer:
    """Offer one field, which is sent as soon as it changes."""
    return Offer(
        _name(scene, action), field.label, action.icon, dict(fixed), (field,), style="value", importance=importance
    )


def field_of(action: Action[Any], name: str, start: Any, label: str = "") -> Field:
    """The field for one of an action's arguments, holding `start`, to go in a `value_offer`."""
    field = arguments(action.args)[name].field
    return replace(field, value=start, label=label or field.label, minor=False)


def _filled(field: Field, start: Any, options: Iterable[Option] | None) -> Field:
    """The field with its starting value, as a choice among `options` if there are any."""
    if start is not None:
        field = replace(field, value=start)
    if options is None:
        return field
    field = replace(field, options=tuple(options))
    if field.kind == "many":
        return field
    choices = [each.value for each in field.options]
    if field.value not in choices:
        field = replace(field, value=choices[0] if choices else None)
    return replace(field, kind="choice")


def _name(scene: Scene, action: Action[Any]) -> str:
    """The name by which to send an action: its bare name, unless two listed books use that."""
    owners = actions_called(scene.listed, action.name)
    if all(each is action for _, each in owners):
        return action.name
    return next(f"{book.id}.{action.name}" for book, each in owners if each is action)
