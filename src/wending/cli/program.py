"""What the commands share: their common arguments, and how they print."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, get_args

import typer
from msgspec import json

from wending.engine.model.citation import Why
from wending.engine.rules.command import Denied

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

File = Annotated[Path, typer.Argument(metavar="FILE", help="A campaign, NAME.wending.")]
Pairs = Annotated[list[str] | None, typer.Argument(metavar="[name=value ...]")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Faces = Annotated[str | None, typer.Option("--dice", metavar="3,6", help="What the dice showed, first roll first.")]
As = Annotated[str | None, typer.Option("--as", metavar="CHARACTER", help="As this character, not as the GM.")]
Of = Annotated[str | None, typer.Option("--group", metavar="GROUP", help="For this group, not the first.")]

ORIGINS = {"rules": "from the rules", "ruling": "our ruling", "house": "house rule"}
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def typed(word: str) -> str:
    """A word from the command line as text, with any bytes that are no text replaced."""
    return word.encode(errors="replace").decode()


def named_values(pairs: Iterable[str] | None) -> dict[str, str]:
    """Read `name=value` words. Raises `Denied`."""
    values: dict[str, str] = {}
    for pair in pairs or ():
        name, equals, value = typed(pair).partition("=")
        if not equals or not name:
            raise Denied(f"“{pair}” should be written name=value.")
        if name in values:
            raise Denied(f"“{name}” is given twice.")
        values[name] = value
    return values


def one_of(choices: Any, word: str, option: str) -> Any:
    """The member of a `Literal` that was typed for an option, in any case. Raises `Denied`."""
    if word.casefold() not in get_args(choices):
        raise Denied(f"{option} takes {', '.join(get_args(choices))}: not “{word}”.")
    return word.casefold()


def faces(text: str | None) -> list[int] | None:
    """Read the faces that were given to `--dice`. Raises `Denied`."""
    try:
        return None if text is None else [int(face) for face in text.replace(",", " ").split()]
    except ValueError:
        raise Denied(f"--dice takes faces such as 3,6, not “{text}”.") from None


def cited(why: Why) -> str:
    return f"  {why.text} ({why.rule}, {ORIGINS[why.origin]})"


def printable(text: str) -> str:
    """The text without control characters, which a terminal would obey."""
    return _CONTROL.sub("", text)


def emit(as_json: bool, data: Any, lines: Iterable[str]) -> None:
    """Print a command's result: its `data` as JSON, or else its `lines`."""
    print(json.encode(data).decode() if as_json else printable("\n".join(lines)), flush=True)
