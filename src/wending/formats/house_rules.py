"""House rules as a TOML file: a section for each book, holding only what departs from it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec import toml

from wending.formats import toml_files
from wending.formats.source import Source

DEEPEST = 8

_HEADER = b"# House rules for Wending. `wending rules BOOK` lists what else can be changed.\n\n"


def read(source: Source) -> dict[str, Any]:
    """The values by their whole keys, which are not checked here. Raises `Unreadable`."""
    sections = toml_files.read(source, "house rules")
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
