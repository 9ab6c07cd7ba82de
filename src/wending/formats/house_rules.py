"""House rules as a TOML file: a section for each book, holding only what departs from it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec import toml

from wending.formats.source import Source

MOST_BYTES = 256 * 2**10
LONGEST_LINE = 2000
DEEPEST = 8

_HEADER = b"# House rules for Wending. `wending rules BOOK` lists what else can be changed.\n\n"


def is_one(source: Source) -> bool:
    """Whether a file is named as house rules, even if it is broken or Notepad has added an ending."""
    return source.name.lower().endswith((".toml", ".toml.txt"))


def read(source: Source) -> dict[str, Any]:
    """The values by their whole keys, which are not checked here. Raises `Unreadable`."""
    if len(source.content) > MOST_BYTES:
        raise source.refusal(f"it is larger than the limit of {MOST_BYTES // 2**10} kB for house rules")
    lines = re.split(r"\r\n?|\n", source.text)
    if max(map(len, lines)) > LONGEST_LINE:
        raise source.refusal(f"it has a line of more than {LONGEST_LINE:,} characters")
    try:
        sections = toml.decode("\n".join(lines) + "\n")
    except RecursionError:
        raise source.refusal("it is nested too deeply") from None
    except ValueError as error:
        at = re.search(r"at line (\d+), column \d+\)$", str(error))
        culprit = f"“{''.join(lines[int(at[1]) - 1 :][:1]).strip()[:80]}”" if at else "it"
        culprit = culprit.replace("\N{NO-BREAK SPACE}", "[a no-break space]")
        raise source.refusal(f"{culprit} is not TOML: {error}") from None
    values: dict[str, Any] = {}
    for key, value in _flattened(source, sections, ()):
        if key in values:
            raise source.refusal(f"it gives {key} twice")
        values[key] = value
    return values


def _flattened(source: Source, section: Mapping[str, Any], path: tuple[str, ...]) -> Iterator[tuple[str, Any]]:
    if len(path) > DEEPEST:
        raise source.refusal(f"{'.'.join(path)} is nested too deeply")
    for name, value in section.items():
        if isinstance(value, dict):
            yield from _flattened(source, value, (*path, name))
        else:
            yield ".".join((*path, name)), value


def write(values: Mapping[Sequence[str], Any]) -> bytes:
    """A file of house rules. Each value is keyed by its sections, of which the last is its own name."""
    sections: dict[str, Any] = {}
    for (*path, name), value in values.items():
        section = sections
        for each in path:
            section = section.setdefault(each, {})
        section[name] = value
    return _HEADER + toml.encode(sections)
