"""Messages for a club's Discord channel, made only from what players may know."""

import re
from collections.abc import Iterable
from typing import Any

from msgspec import Struct, json

from wending.journal.club import Expedition
from wending.views.drawing.raster import png
from wending.views.notes.writing import escaped
from wending.views.posts.upcoming import Upcoming
from wending.views.recap.shapes import Recap

LONGEST_DESCRIPTION = 4096
"""Discord's limit on an embed's text. A message has one embed, so it is within their limit of 6,000 on all."""

PICTURE = "map.png"
_PICTURE_SIDE = 1600
"""At three bytes for each pixel, even a map that will not compress is within Discord's limit of 10 MiB."""

_RUST = 0x96351F
_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_THE_REST = "…\n\n*The rest is in Wending.*"


class Message(Struct, frozen=True):
    """A message for Discord. `heading` is our own words, and `text` is Markdown. `subject` names it to the GM."""

    heading: str
    subject: str
    text: str
    picture: bytes | None = None

    def payload(self) -> bytes:
        """The JSON that Discord takes."""
        embed: dict[str, Any] = {"description": self.text, "color": _RUST}
        if self.picture:
            embed["image"] = {"url": f"attachment://{PICTURE}"}
        return json.encode({"content": self.heading, "embeds": [embed], "allowed_mentions": {"parse": []}})


def plain(text: str) -> str:
    """Someone's words on one line, as Markdown that has no styling and no link, and that mentions nobody."""
    return escaped(" ".join(_UNSEEN.sub(" ", text).split())).replace("@", "@\N{ZERO WIDTH SPACE}")


def _fitted(lines: Iterable[str]) -> str:
    """The lines, cut to Discord's limit. An emoji counts as two characters, in case it does there."""
    text = "\n".join(lines)
    units = text.encode("utf-16-le")
    if len(units) <= 2 * LONGEST_DESCRIPTION:
        return text
    kept = units[: 2 * (LONGEST_DESCRIPTION - len(_THE_REST))].decode("utf-16-le", errors="ignore")
    return kept.rstrip("\\") + _THE_REST


def _when(expedition: Expedition) -> str:
    """The start, in markup that Discord shows in each reader's own time zone."""
    return f"<t:{expedition.starts}:F> (<t:{expedition.starts}:R>)"


def about_expedition(heading: str, plan: Upcoming) -> Message:
    expedition = plan.expedition
    lines = [f"**{plain(expedition.title)}**", _when(expedition), *map(plain, plan.facts())]
    if expedition.details:
        lines += ["", *map(plain, expedition.details.splitlines())]
    return Message(heading, expedition.title, _fitted(lines))


def called_off(expedition: Expedition) -> Message:
    text = _fitted([f"**{plain(expedition.title)}**", f"It was to be on <t:{expedition.starts}:F>."])
    return Message("An expedition is called off", expedition.title, text)


def about_recap(recap: Recap) -> Message:
    """A group's own recap, with the first map that it travelled."""
    if recap.for_gm:
        raise ValueError("The GM's recap has secrets.")
    [tale] = recap.tales
    lines = [f"**{plain(tale.name)}**"]
    if len(tale.days) > 1:
        lines.append(f"*{plain(tale.span)}*")
    for day in tale.days:
        lines += ["", f"**{plain(day.title)}**", *(plain(" ".join(each.sentences)) for each in day.story)]
    picture = png(tale.maps[0].svg, _PICTURE_SIDE) if tale.maps else None
    return Message("Word from the wilds", f"{tale.name}, {tale.span.lower()}", _fitted(lines), picture)


def trial(campaign: str) -> Message:
    return Message("A test", campaign, f"Expeditions in **{plain(campaign)}** will be posted here.")
