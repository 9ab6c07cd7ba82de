"""The command that tells the story so far."""

from typing import Annotated

import typer

from wending.app import files
from wending.app.books import installed_books
from wending.cli.program import As, File, Json, emit, typed
from wending.cli.viewers import character_named
from wending.engine.rules.command import Denied
from wending.views.recap.markdown import markdown
from wending.views.recap.page import page
from wending.views.recap.story import LATEST, WHOLE_STORY


def recap(
    file: File,
    character: As = None,
    group: Annotated[str | None, typer.Option(metavar="NAME", help="Only this group's story.")] = None,
    players: Annotated[bool, typer.Option("--players", help="Only what the group knows: safe to post.")] = False,
    evening: Annotated[str, typer.Option(metavar="N|last", help="One evening, and not the whole story.")] = "",
    as_page: Annotated[bool, typer.Option("--page", help="One HTML page, with maps, in place of Markdown.")] = False,
    as_json: Json = False,
) -> None:
    """Tell the story so far, day by day. It has the GM's secrets, unless it is --as a character or for --players."""
    from wending.app.recaps import Recaps  # Drawing is slow to import, and other commands have no need of it.

    if character and group:
        raise Denied("A character's recap follows them from group to group. Give --as or --group, not both.")
    number = _evening(typed(evening))
    with files.opened(file, installed_books(), writing=False) as campaign:
        world, recaps = campaign.state.world, Recaps(campaign, drawn=as_page)
        chosen = None if group is None else recaps.group_named(typed(group))
        if mind := character_named(campaign, character and typed(character)):
            told = recaps.for_players(mind, number)
        elif not players:
            told = recaps.for_gm(number, chosen)
        elif chosen or len(world.groups) == 1:
            told = recaps.for_players(chosen or next(iter(world.groups)), number)
        else:
            raise Denied(f"Say whose, with --group: {', '.join(each.name for each in world.groups.values())}.")
    form, text = ("page", page(told)) if as_page else ("markdown", markdown(told))
    emit(as_json, {form: text}, [text.rstrip()])


def _evening(word: str) -> int:
    if word in ("", "last"):
        return LATEST if word else WHOLE_STORY
    if not (word.isdecimal() and len(word) < 10 and int(word)):
        raise Denied(f"--evening takes a number from 1, or “last”, not “{word[:40]}”.")
    return int(word)
