"""The properties at the top of a note, which are written in YAML."""

import re
from collections.abc import Iterator
from itertools import islice

import yaml  # type: ignore[import-untyped]

_LONGEST = 50_000
_NAME = re.compile(r"[^\W\d][\w -]*")


def properties_in(front_matter: str) -> dict[str, tuple[str, ...]]:
    """Each property's values as text, so that `0203` is no number. Empty if this is not really front matter."""
    if len(front_matter) > _LONGEST:
        return {}
    try:
        loaded = yaml.load(front_matter, yaml.BaseLoader)
        if not isinstance(loaded, dict) or not all(map(_NAME.fullmatch, loaded)):
            return {}
        # An alias can repeat a list within itself without end, and no honest file has more values than characters.
        values = ((name, text) for name, value in loaded.items() for text in _texts(value))
        found: dict[str, list[str]] = {name: [] for name in loaded}
        for name, text in islice(values, len(front_matter)):
            if text:
                found[name].append(text)
    except (yaml.YAMLError, RecursionError):
        return {}
    return {name: tuple(texts) for name, texts in found.items()}


def _texts(value: object) -> Iterator[str]:
    """The words in a value, however deep. YAML takes an unquoted `[[link]]` for a list in a list."""
    if isinstance(value, dict) and value:
        for name, each in value.items():
            texts = _texts(each)
            yield f"{name}: {next(texts)}"
            yield from texts
    elif isinstance(value, list) and value:
        for each in value:
            yield from _texts(each)
    else:
        yield value if isinstance(value, str) else ""
