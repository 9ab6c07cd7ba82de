"""The command line. It runs the same actions as the browser."""

import sys
from io import TextIOWrapper

from wending.cli import acting, exporting, play, recap, reference, safekeeping, serving
from wending.cli.importing.command import import_
from wending.cli.program import app, printable
from wending.engine.rules.command import Denied
from wending.engine.widgets.vocabulary import Refusal
from wending.journal.storage.store import BadFile

_COMMANDS = (
    serving.serve, serving.links, play.new, import_, exporting.export, acting.act, play.show, play.forecast,
    recap.recap, reference.calc, reference.rules, safekeeping.check, safekeeping.backup,
)  # fmt: skip
for _command in _COMMANDS:
    app.command(_command.__name__.rstrip("_"))(_command)
app.callback(invoke_without_command=True)(serving.serve_folder)


def _explained(refusal: Refusal) -> str:
    """The reason, with what a script's author needs to act on it."""
    if refusal.argument:
        return f"{refusal.reason} On the command line it is “{refusal.argument}”."
    if refusal.rule:
        return f"{refusal.reason} The GM can overrule it with --overrule {refusal.rule}"
    return refusal.reason


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app()
    except Denied as denied:
        sys.exit(printable(_explained(denied.refusal)))
    except BadFile as error:
        sys.exit(printable(str(error)))
    except OSError as error:
        sys.exit(printable(f"{error.filename or 'Wending'}: {error.strerror or error}."))
