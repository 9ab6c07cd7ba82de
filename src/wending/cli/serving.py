"""Commands that start the server."""

import sys
import webbrowser
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from wending.cli.program import File, Json, emit
from wending.engine.rules.command import Denied

Host = Annotated[str | None, typer.Option(metavar="H", help="Listen on this address from the start, as after Invite.")]
Port = Annotated[
    int | None, typer.Option(metavar="N", min=0, max=65535, help="By default the last one used. 0 takes a free one.")
]
PublicUrl = Annotated[str | None, typer.Option(metavar="URL", help="The address at which players reach this server.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open the browser.")]
NoLinks = Annotated[bool, typer.Option("--no-links", help="Print no links, since they hold keys.")]

_TITLES = {"campaigns": "Campaigns", "gm": "GM", "join": "Players", "screen": "TV"}


def serve_folder(
    context: typer.Context,
    host: Host = None,
    port: Port = None,
    public_url: PublicUrl = None,
    no_browser: NoBrowser = False,
    no_links: NoLinks = False,
    as_json: Json = False,
) -> None:
    """An exploration referee for tabletop games. With no command, it serves your campaigns and opens the browser."""
    if context.invoked_subcommand is None:
        _serve(None, host, port, public_url, partial(_announce, no_browser, no_links, as_json))
    elif host or port is not None or public_url or no_browser or no_links or as_json:
        raise Denied(f"Options go after the command: wending {context.invoked_subcommand} … --option.")


def serve(
    file: File,
    host: Host = None,
    port: Port = None,
    public_url: PublicUrl = None,
    no_browser: NoBrowser = False,
    no_links: NoLinks = False,
    as_json: Json = False,
) -> None:
    """Serve one campaign."""
    _serve(file, host, port, public_url, partial(_announce, no_browser, no_links, as_json))


def links(
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="A campaign, if not all of yours.")] = None,
    as_json: Json = False,
) -> None:
    """Print the links of a server that was started elsewhere, such as by systemd."""
    from wending.server.running import saved_links

    saved = saved_links(file)
    emit(as_json, saved, _titled(saved))


def _serve(
    file: Path | None,
    host: str | None,
    port: int | None,
    public_url: str | None,
    announce: Callable[[Mapping[str, str], bool], None],
) -> None:
    # Slow to load, and only these commands need them.
    from wending.app.discord.webhook import DISCORD_API
    from wending.server.running import Options, run_server
    from wending.server.table_first import SWITCH_SECONDS

    sys.setswitchinterval(SWITCH_SECONDS)
    run_server(Options(file, host, port, public_url, discord_api=DISCORD_API), announce)


def _titled(links: Mapping[str, str]) -> list[str]:
    return [f"{_TITLES[name]}: {url}" for name, url in links.items()]


def _announce(no_browser: bool, no_links: bool, as_json: bool, links: Mapping[str, str], already: bool) -> None:
    from wending.server.service.log import is_journal

    state = "Wending was already running." if already else "Wending is running."
    if no_links or is_journal(sys.stdout):
        emit(as_json, {}, [f"{state} For its links, use: wending links"])
    else:
        closing = state if already else "Keep this window open while you play. Ctrl+C stops it."
        emit(as_json, links, [*_titled(links), closing])
    if not no_browser:
        opening = Thread(target=webbrowser.open, args=[next(iter(links.values()))], daemon=not already)
        opening.start()  # Some browsers do not return until they are closed, and must be served meanwhile.
