"""Reading a TOML file that a person may have typed, and writing one that they can edit."""

import re
from collections.abc import Iterator, Mapping

from msgspec import toml

from wending.formats.source import Source

MOST_BYTES = 256 * 2**10
LONGEST_LINE = 2000

_WIDTH = 116
_WIDEST_TABLE = 160
"""A table of plain values stays on its line up to this width, since a section would part it from its neighbours."""
_INDENT = "    "


def is_named_as_one(source: Source) -> bool:
    """Whether a file is named as TOML, even if it is broken or Notepad has added an ending."""
    return source.name.lower().endswith((".toml", ".toml.txt"))


def read(source: Source, holding: str) -> dict[str, object]:
    """The tables of a file that is meant to be `holding` something, such as house rules. Raises `Unreadable`."""
    if len(source.content) > MOST_BYTES:
        raise source.refusal(f"it is larger than the limit of {MOST_BYTES // 2**10} kB for {holding}")
    lines = re.split(r"\r\n?|\n", source.text)
    if max(map(len, lines)) > LONGEST_LINE:
        raise source.refusal(f"it has a line of more than {LONGEST_LINE:,} characters")
    try:
        return toml.decode("\n".join(lines) + "\n", type=dict[str, object])
    except RecursionError:
        raise source.refusal("it is nested too deeply") from None
    except ValueError as error:
        at = re.search(r"at line (\d+), column \d+\)$", str(error))
        culprit = f"“{''.join(lines[int(at[1]) - 1 :][:1]).strip()[:80]}”" if at else "it"
        culprit = culprit.replace("\N{NO-BREAK SPACE}", "[a no-break space]")
        raise source.refusal(f"{culprit} is not TOML: {error}") from None


def tidily(tables: Mapping[str, object]) -> str:
    """TOML in which each outermost table is a section, and whatever is within one stays on a line if it fits."""
    return "".join(f"{line}\n" for line in _section(tables, ""))


def _section(table: Mapping[str, object], title: str) -> Iterator[str]:
    sections = {key: value for key, value in table.items() if _needs_a_section(key, value, outermost=not title)}
    for key, value in table.items():
        if key not in sections:
            yield from _entry(key, value)
    for key, value in sections.items():
        inner = f"{title}.{_key(key)}".removeprefix(".")
        if isinstance(value, dict):
            yield from ("", f"[{inner}]", *_section(value, inner))
        elif isinstance(value, list):
            for each in value:
                yield from ("", f"[[{inner}]]", *_section(each, inner))


def _needs_a_section(key: str, value: object, *, outermost: bool) -> bool:
    if isinstance(value, dict):
        is_plain = not any(isinstance(each, dict | list) for each in value.values())
        return outermost or len(_inline({key: value})) > (_WIDEST_TABLE if is_plain else _WIDTH)
    if isinstance(value, list):
        return any(isinstance(each, dict) and (outermost or len(_inline(each)) > _WIDTH) for each in value)
    return False


def _entry(key: str, value: object) -> list[str]:
    line = f"{_key(key)} = {_inline(value)}"
    if len(line) <= _WIDTH:
        return [line]
    if isinstance(value, list):
        items = [f"{_inline(each)}, " for each in value]
        rows = items if isinstance(value[0], dict) else _packed(items)
        return [f"{_key(key)} = [", *(f"{_INDENT}{row.rstrip()}" for row in rows), "]"]
    if isinstance(value, str) and not value.startswith(" "):
        # A backslash joins two lines, and swallows any spaces that begin the second.
        words = re.findall(r"[^ ]+ *", _inline(value)[1:-1])
        return [f'{_key(key)} = """\\', "\\\n".join(_packed(words)) + '"""']
    return [line]


def _packed(words: list[str]) -> list[str]:
    """Words that end in their own spaces, as many to a line as fit."""
    lines = [""]
    for word in words:
        if lines[-1] and len(lines[-1]) + len(word) > _WIDTH:
            lines.append("")
        lines[-1] += word
    return lines


def _inline(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{_key(key)} = {_inline(each)}" for key, each in value.items()) + " }"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return toml.encode({"v": value}).decode().removeprefix("v = ").removesuffix("\n")


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else _inline(key)
