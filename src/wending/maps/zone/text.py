"""A zone map as it is typed: a line for each run, such as `Gate - Hall -locked- Crypt (dark)`."""

import re
from collections.abc import Iterator
from typing import get_args
from unicodedata import category, normalize

from msgspec.structs import replace

from wending.maps.zone.map import Link, LinkKind, Zone, ZoneLight

MOST_ZONES = 500
MOST_LINKS = 2000
LONGEST_NAME = 60
LONGEST_LINE = 5000
LONGEST_TEXT = 300_000

_KINDS: dict[str, LinkKind] = {kind: kind for kind in get_args(LinkKind)}
_LIGHTS: dict[str, ZoneLight] = {light: light for light in get_args(ZoneLight)}
_PLAINER = str.maketrans({"→": "->", "←": "<-", "↔": "<->", "—": "--", "\u200b": "", "\ufeff": ""})

_DASH = "[-–−]"
_WORD = rf"(?:{'|'.join(_KINDS)}|soundproof|one{_DASH}way|one[ ]way)\b"
_WORDS = rf"{_WORD}(?:[, ]{{1,2}}{_WORD}){{0,4}}"
_JOIN = re.compile(
    rf"""
      (?<=[ ]) <?{_DASH}++ [ ]{_WORDS}[ ] {_DASH}++>? (?=[ ])
    | <?{_DASH}++ {_WORDS} {_DASH}++>?
    | (?<=[ ]) <?{_DASH}++ [a-z](?:[a-z, ]{{0,40}}[a-z])? {_DASH}++>? (?=[ ])  # Unknown words, to be refused by name.
    | (?<=[ ]) (?:{_DASH}|[<>]|<>) (?=[ ])
    | <{_DASH}++>? | {_DASH}++> | {_DASH}{{2,}}+
    """,
    re.VERBOSE | re.IGNORECASE,
)
_BULLET = re.compile(rf"^(?:{_DASH}|[*•+]|\d{{1,3}}[.)]) ")
_NO_RUN = re.compile(r"#|[-=_*`~ ]*+$")
_LIGHT = re.compile(rf"\( ?({'|'.join(_LIGHTS)}) ?\)", re.IGNORECASE)
_HALF_A_JOIN = re.compile(rf"(?:^| ){_DASH}(?!\d)|{_DASH}(?: |$)|[<>]")
_RUN_TOGETHER = re.compile(rf"{_DASH}(?:[A-Z]|.*{_DASH})")
_LINK_IN_BRACKETS = re.compile(rf"\({_WORDS}\)", re.IGNORECASE)


class BadZones(ValueError):
    """Typed zones that cannot be read. The message names the line and the cause."""


def read_zones(text: str) -> tuple[list[Zone], list[Link]]:
    """Read typed runs as zones and links, or raise `BadZones`.

    Between two names, `-` is open and `->` one-way. Words go inside: `-door-`, `-secret->`, `-locked soundproof-`. A
    lone `-` has a space on each side, so a name may hold a hyphen. A name may end in `(lit)`, `(dim)` or `(dark)`.
    """
    if len(text) > LONGEST_TEXT:
        raise BadZones(f"It is longer than the limit of {LONGEST_TEXT:,} characters.")
    site = _Site()
    for number, run in _runs(text):
        try:
            site.add_run(run)
        except BadZones as error:
            raise BadZones(f"Line {number}: {error}.") from None
        if len(site.names) > MOST_ZONES or len(site.links) > MOST_LINKS:
            raise BadZones(f"A zone map has at most {MOST_ZONES} zones and {MOST_LINKS:,} links.")
    if not site.names:
        raise BadZones("There are no zones. Type a line for each run, such as: Gate - Hall - Crypt")
    joined = {name for ends in site.links for name in ends}
    for name in site.names.values():
        if name not in joined and _RUN_TOGETHER.search(name):
            raise BadZones(f"Nothing is joined to “{name}”. If that is a run, put a space on each side of each dash.")
    return [Zone(name, site.lights.get(name, "lit")) for name in site.names.values()], list(site.links.values())


def looks_like_runs(text: str) -> bool:
    """Whether at least half of a text's lines have a join, right or wrong."""
    joined = [bool(_JOIN.search(run[:LONGEST_LINE])) for _, run in _runs(text)]
    return 2 * sum(joined) >= len(joined) > 0


def _runs(text: str) -> Iterator[tuple[int, str]]:
    """Each run with its line number, without the bullets, rules and comments that notes are written with."""
    for number, line in enumerate(normalize("NFC", text).translate(_PLAINER).splitlines(), 1):
        run = " ".join(line.split()).partition(" # ")[0]
        if not _NO_RUN.match(run):
            yield number, _BULLET.sub("", run).rstrip(".,; ")


class _Site:
    """What has been read so far. A zone keeps the spelling that it was first given."""

    def __init__(self) -> None:
        self.names: dict[str, str] = {}
        self.lights: dict[str, ZoneLight] = {}
        self.links: dict[frozenset[str], Link] = {}

    def add_run(self, run: str) -> None:
        if len(run) > LONGEST_LINE:
            raise BadZones(f"it is longer than {LONGEST_LINE:,} characters")
        names = [self._zone(text.strip()) for text in _JOIN.split(f" {run} ")]
        for join, a, b in zip(_JOIN.findall(f" {run} "), names, names[1:], strict=False):
            link = _link(join, a, b)
            old = self.links.setdefault(frozenset((a, b)), link)
            if old not in (link, link if link.one_way else replace(link, a=link.b, b=link.a)):
                raise BadZones(f"{a} and {b} are already joined in another way")

    def _zone(self, text: str) -> str:
        said = _LIGHT.search(text)
        if said and text[said.end() :]:
            raise BadZones(f"{said[0]} must end a name, but “{text[said.end() :].strip()[:40]}” comes after it")
        name = text[: said.start()].strip() if said else text
        _check_name(name)
        name = self.names.setdefault(name.casefold(), name)
        light = _LIGHTS.get(said[1].lower()) if said else None
        if light and self.lights.setdefault(name, light) != light:
            raise BadZones(f"{name} is already {self.lights[name]}")
        return name


def _check_name(name: str) -> None:
    if not name:
        raise BadZones("a join needs a name on both sides")
    if len(name) > LONGEST_NAME:
        raise BadZones(f"a name has at most {LONGEST_NAME} characters, and “{name[:40]}…” is longer")
    if any(category(sign) == "Cc" for sign in name):
        raise BadZones("a name has a control character in it")
    if _HALF_A_JOIN.search(name):
        raise BadZones(f"“{name}” has half a join in it. Put a space on each side: Gate - Hall -door- Crypt")
    if _LINK_IN_BRACKETS.search(name):
        raise BadZones(f"players would read “{name}” as its name. A link's words go in the join: Hall -secret- Crypt")


def _link(join: str, a: str, b: str) -> Link:
    words = set(re.findall("[a-z]+", re.sub("one.way", "oneway", join.lower())))
    if unknown := sorted(words - {*_KINDS, "soundproof", "oneway"}):
        raise BadZones(f"a link cannot be “{unknown[0]}”, only {', '.join(_KINDS)}, one-way or soundproof")
    # "Locked door" and "secret door" each name one kind.
    kinds = [kind for word, kind in _KINDS.items() if word in words - {"door"}]
    if not kinds:
        kinds = ["door"] if "door" in words else ["open"]
    if len(kinds) > 1:
        raise BadZones(f"a link cannot be both {kinds[0]} and {kinds[1]}")
    if a == b:
        raise BadZones(f"{a} is joined to itself")
    back, forth = join.startswith("<"), join.endswith(">")
    start, end = (b, a) if back and not forth else (a, b)
    return Link(start, end, kinds[0], back != forth or "oneway" in words, "soundproof" in words)
