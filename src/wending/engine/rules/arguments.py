"""An action's arguments are declared once, as a struct. From that come their checking and their fields on screen."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Generic, Literal, TypedDict, TypeVar, Unpack, get_args, get_origin

from msgspec import NODEFAULT, Meta, Struct, ValidationError, convert, inspect
from msgspec.structs import fields, replace

from wending.engine.rules.command import Denied
from wending.engine.widgets.vocabulary import Field, Option

A = TypeVar("A", bound=Struct)

LONGEST_LINE = 200
LONGEST_TEXT = 50_000
_EITHER_WAY = (Option("", "As it is"), Option("true", "Yes"), Option("false", "No"))


class NoArguments(Struct, frozen=True):
    """The arguments of an action that takes none."""


class ActionSignature(Generic[A]):
    """An action's name and the struct of its arguments: all that a rule needs in order to queue it as a follow-up.

    Every `Action` is one. A bare signature stands for an action that the rule cannot import: one of the common book's,
    or one that each book has its own version of.
    """

    def __init__(self, name: str, args: type[A]) -> None:
        self.name, self.args = name, args


class _Constraints(TypedDict, total=False):
    ge: float | None
    le: float | None
    min_length: int | None
    max_length: int | None
    pattern: str | None


def about(label: str, hint: str = "", *, gm: bool = False, minor: bool = False, **limits: Unpack[_Constraints]) -> Meta:
    """Describe an argument, inside `Annotated`.

    - `label`, `hint`: what the form shows beside the field.
    - `gm`: only the GM may give the argument.
    - `minor`: the form tucks the field away until it is asked for.
    - `limits`: msgspec's constraints, such as `ge` and `le`.
    """
    mixed: dict[str, Any] = {**limits}  # The stubs of `Meta` take limits for a number or for text, but not both.
    return Meta(extra={"label": label, "hint": hint, "gm": gm, "minor": minor}, **mixed)


def line(label: str, hint: str = "", *, blank: bool = True, gm: bool = False, minor: bool = False) -> Meta:
    """Describe an argument that is one line of text, as `about` does. With `blank=False`, it may not be empty."""
    return about(label, hint, gm=gm, minor=minor, max_length=LONGEST_LINE, pattern=None if blank else r"\S")


def paragraph(label: str, hint: str = "", *, blank: bool = True, gm: bool = False, minor: bool = False) -> Meta:
    """Describe an argument that is a long text, as `about` does. With `blank=False`, it may not be empty."""
    return about(label, hint, gm=gm, minor=minor, max_length=LONGEST_TEXT, pattern=None if blank else r"\S")


class Argument(Struct, frozen=True):
    """One argument: its type, and the field that asks for it.

    One that is not `shown` has no widget, and is filled in by a program. Only the GM may give one that is `gm`.
    """

    type: Any
    field: Field
    gm: bool
    shown: bool

    def read(self, given: Any) -> Any:
        """Check a value from JSON or from the command line, and give it as its type. Raises `Denied`."""
        if self.field.kind == "many" and isinstance(given, str):
            given = [part.strip() for part in given.split(",") if part.strip()]
        if self.field.options == _EITHER_WAY and given == "":
            return None
        try:
            value = convert(given, self.type, strict=self.field.kind in ("text", "paragraph") and self.shown)
        except ValidationError as error:
            fault = self._fault(given) if self.shown else f"is wrong: {error}"
            raise Denied(f"{self.field.label} {fault}.", argument=self.field.name) from None
        return value.strip() if isinstance(value, str) else value

    def words(self, value: Any) -> str:
        """A value as the form shows it."""
        if isinstance(value, bool):
            return "yes" if value else "no"
        return next((each.label.lower() for each in self.field.options if each.value == value), str(value))

    def _fault(self, given: Any) -> str:
        field = self.field
        longest = LONGEST_TEXT if field.kind == "paragraph" else LONGEST_LINE
        if field.kind in ("text", "paragraph") and isinstance(given, str):
            if not given.strip():
                return "cannot be blank"
            if len(given) > longest:
                return f"can have at most {longest:,} characters"
        return f"must be {self._wanted()}, not “{str(given)[:40]}”"

    def _wanted(self) -> str:
        field = self.field
        if field.kind == "number":
            number = "a number" if isinstance(field.value, float) else "a whole number"
            return number if field.least is None else f"{number} from {field.least} to {field.most}"
        if field.kind == "switch":
            return "true or false"
        if field.options:
            return "one of " + ", ".join(option.value for option in field.options if option.value)
        return f"text ({field.hint})" if field.hint else "text"


def describe(name: str, kind: Any, default: Any = NODEFAULT) -> Argument:
    """The `Argument` for a name and an annotated type."""
    info, optional = inspect.type_info(kind), False
    extra: dict[str, Any] = {}
    while isinstance(info, inspect.Metadata | inspect.UnionType):
        if isinstance(info, inspect.Metadata):
            extra, info = info.extra or {}, info.type
        else:
            info, optional = info.types[0], True
    field = Field(
        name,
        extra.get("label", name.replace("_", " ").capitalize()),
        "text",
        None if default is NODEFAULT else default,
        hint=extra.get("hint", ""),
        required=default is NODEFAULT,
        minor=extra.get("minor", False),
    )
    shaped = _shaped(field, info, optional, _literals(kind))
    return Argument(kind, shaped or field, extra.get("gm", False), shown=shaped is not None)


def _literals(kind: Any) -> list[Any]:
    """The values of a `Literal` type in the order in which they are declared, which msgspec does not keep."""
    inner = get_args(kind)
    return list(inner) if get_origin(kind) is Literal else [word for each in inner for word in _literals(each)]


def _shaped(field: Field, info: inspect.Type, optional: bool, words: list[Any]) -> Field | None:
    """The field with the widget that suits a type, or None if no widget does."""
    match info:
        case inspect.BoolType():
            if optional:
                return replace(field, kind="choice", value="", options=_EITHER_WAY)
            return replace(field, kind="switch")
        case inspect.IntType(ge=least, le=most) | inspect.FloatType(ge=least, le=most):
            return replace(field, kind="number", least=least, most=most)
        case inspect.LiteralType():
            return replace(
                field, kind="choice", options=tuple(Option(each, as_label(each)) for each in map(str, words))
            )
        case inspect.StrType(max_length=longest):
            return replace(field, kind="paragraph" if longest == LONGEST_TEXT else "text")
        case inspect.VarTupleType(item_type=inspect.StrType()):
            return replace(field, kind="many")
    return None


def as_argument(field: Field) -> Argument:
    """The `Argument` for a field of a question that was stored: the reverse of `describe`."""
    kinds: dict[str, Any] = {
        "number": Annotated[int, Meta(ge=field.least, le=field.most)],
        "switch": bool,
        "text": Annotated[str, Meta(max_length=LONGEST_LINE)],
        "paragraph": Annotated[str, Meta(max_length=LONGEST_TEXT)],
    }
    return Argument(
        kinds.get(field.kind) or Literal.__getitem__(tuple(each.value for each in field.options)),
        field,
        gm=False,
        shown=True,
    )


def as_label(word: str) -> str:
    """An identifier as a label: "good_night" becomes "Good night"."""
    return word[:1].upper() + word[1:].replace("_", " ")


def arguments(shape: type[Struct]) -> dict[str, Argument]:
    """The arguments that a struct declares, by name."""
    return _arguments(shape)


@cache
def _arguments(shape: type[Struct]) -> dict[str, Argument]:
    return {
        each.name: describe(each.name, each.type, each.default if each.default_factory is NODEFAULT else None)
        for each in fields(shape)
    }


def read_arguments(shape: type[A], given: Mapping[str, Any], *, gm: bool = True) -> A:
    """Check `given` against `shape`. Names that it lacks go in its `more`, or are refused if it has none."""
    known = arguments(shape)
    values = {name: known[name].read(value) for name, value in given.items() if name in known}
    unknown = {name: value for name, value in given.items() if name not in known}
    if unknown and "more" not in known:
        raise Denied(f"There is no “{min(unknown)}” here. It takes: {', '.join(known) or 'nothing'}.")
    for name, argument in known.items():
        if name not in values and argument.field.required:
            raise Denied(f"{argument.field.label} is needed.", argument=name)
        if argument.gm and not gm and values.get(name) is not None:
            raise Denied(f"Only the GM can set {argument.field.label.lower()}.")
    if unknown:
        values["more"] = unknown
    return shape(**values)
