"""What a search gives: hits, and where each one leads."""

from typing import Literal

from msgspec import Struct

from wending.engine.model.icons import Icon
from wending.engine.widgets.notes import Link
from wending.engine.widgets.vocabulary import Offer
from wending.views.maps.palette import Purpose


class ToOffer(Struct, frozen=True, tag=True):
    """Leads to an action, which is done at once unless it has a form or would be refused."""

    offer: Offer


class ToTool(Struct, frozen=True, tag=True):
    """Leads to the drawing tool with this `title`, in the palette for a `purpose`."""

    purpose: Purpose
    title: str


class ToCard(Struct, frozen=True, tag=True):
    """Leads to the card with this `id` in a `slot`.

    In the prep it is under a `section`, and may be listed only on a `search` for some words. Packs are a `group`'s.
    """

    slot: Literal["prep", "status", "packs", "leads", "factions"]
    id: str
    section: str = ""
    search: str = ""
    group: str = ""


class ToRule(Struct, frozen=True, tag=True):
    """Leads to a rule of a book. Both are ids."""

    book: str
    rule: str


class ToLine(Struct, frozen=True, tag=True):
    """Leads to the line with this `entry`, on a `page` of the log."""

    page: int
    entry: int


Destination = Link | ToOffer | ToTool | ToCard | ToRule | ToLine


class Hit(Struct, frozen=True):
    """Something that a search found. `where` tells it from others like it, and `excerpt` has the text that matched."""

    to: Destination
    title: str
    icon: Icon
    where: str = ""
    excerpt: str = ""


class Hits(Struct, frozen=True):
    """The hits of one kind, best first. There are `more` if the list was cut."""

    title: str
    hits: list[Hit]
    more: bool
