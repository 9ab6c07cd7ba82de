"""The GM's form for the DC of a lock or a secret way between two zones."""

from collections.abc import Iterator

from msgspec.structs import asdict

from wending.engine.rules.action import action
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.slots import LinkEnd
from wending.engine.widgets.vocabulary import Widget
from wending.game.dungeon.numbers import NUMBERS, FindDc, OpenDc, change_numbers, dcs_in_play
from wending.game.text import TEXT
from wending.mapping.zone.links import WhichLink, link_between
from wending.maps.zone.map import ZoneMap


class EditLinkNumbers(WhichLink, frozen=True, kw_only=True):
    find: FindDc | None = None
    open: OpenDc | None = None


@action("link-numbers", "Its DC", "edit", EditLinkNumbers)
def edit_link_numbers(table: Table, args: EditLinkNumbers) -> None:
    _, link = link_between(table, args.at, args.to, args.map)
    change_numbers(table, link, args)
    table.tell_gm(f"Edited the link from {link.a} to {link.b}.")


@display("link")
def link_numbers(scene: Scene, target: str) -> Iterator[Widget]:
    end = LinkEnd.of(target)
    land = scene.world.map_as(ZoneMap, end.zone.map)
    link = land.link(end.key) if land and land.book == TEXT.id else None
    if link is None or link.kind not in ("locked", "secret"):
        return
    if asked := dcs_in_play(scene, "open" if link.kind == "locked" else "find"):
        which = {"at": link.a, "to": link.b, "map": end.zone.map}
        yield offer(
            scene, edit_link_numbers, which, ask=asked, values=asdict(scene.mark(NUMBERS, link)), importance="editing"
        )


PARTS = (edit_link_numbers, link_numbers)
