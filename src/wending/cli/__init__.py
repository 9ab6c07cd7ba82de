"""The command line. It runs the same actions as the browser."""

import sys
from io import TextIOWrapper

from wending.cli import acting, exporting, importing, keeping, play, recap, reference, serving
from wending.cli.program import app, printable
from wending.engine.command import Denied
from wending.journal.store import BadFile

_COMMANDS = (
    serving.serve, play.new, importing.import_, exporting.export, acting.act, play.show, play.forecast, recap.recap,
    reference.calc, reference.rules, keeping.check, keeping.backup,
)  # fmt: skip
for _command in _COMMANDS:
    app.command(_command.__name__.rstrip("_"))(_command)
app.callback(invoke_without_command=True)(serving.shelf)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app()
    except Denied as denied:
        hint = f" The GM can overrule it with --overrule {denied.refusal.rule}" if denied.refusal.rule else ""
        sys.exit(printable(f"{denied}{hint}"))
    except BadFile as error:
        sys.exit(printable(str(error)))
    except OSError as error:
        sys.exit(printable(f"{error.filename or 'Wending'}: {error.strerror or error}."))
