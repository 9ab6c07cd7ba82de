"""The limits that the manual states are those in the code."""

import re

from tests.support.paths import ROOT
from wending.app import pictures
from wending.app.club import expeditions, posting, reports, sign_ups
from wending.content.roll_tables import draw
from wending.content.roll_tables import text as table_text
from wending.dice import notation, throw
from wending.engine.rules import arguments, run, table
from wending.formats import limits, pages, source
from wending.formats.characters import foundry, pathbuilder
from wending.formats.maps import textmapper
from wending.formats.maps.textmapper import lines as textmapper_lines
from wending.formats.maps.worldographer import file as worldographer_file
from wending.formats.pages import folder, spreadsheet
from wending.maps import alignment
from wending.maps.zone import text as zone_text
from wending.play.party import characters
from wending.procedures.supplies import loot_text
from wending.procedures.travel import journey
from wending.server import codes, live, rate_limits, site
from wending.server.routes import handouts, recovering
from wending.server.routes.access import links, seats

MANUAL = ROOT / "docs" / "safety.md"
UNITS = {"": 1, " MB": 2**20, " million": 10**6}

LIMITS = {
    "Requests to one route": rate_limits.USUAL_RATE,
    "Requests for tiles or forecasts": rate_limits.PIECEMEAL_RATE,
    "Requests under way": (rate_limits.MOST_IN_PROGRESS, rate_limits.MOST_AT_WORK),
    "The serving thread's time": rate_limits.WORKING_TIME,
    "Time at work on one route": rate_limits.ROUTE_TIME,
    "Waiting for a request's body": (rate_limits.BODY_SECONDS,),
    "Sockets": (live.MOST_SOCKETS,),
    "Waiting for a socket's first message": (live.HELLO_SECONDS,),
    "Waiting for a socket to read": (live.STALLED_SECONDS,),
    "Wrong rejoin codes": (codes.MOST_MISSES,),
    "A rejoin code's life": (codes.REJOIN_HOURS,),
    "A TV's code's life": (codes.PAIRING_SECONDS,),
    "Other GMs": (links.MOST_SECOND_GMS,),
    "A seat's characters": (seats.MOST_PLAYED, seats.MOST_IN_A_GROUP),
    "Characters at home": (characters.MOST_AT_HOME,),
    "A request": (site.LARGEST_REQUEST, handouts.LARGEST_HANDOUT),
    "A message on a socket": (live.LARGEST_MESSAGE,),
    "A campaign's file": (recovering.LARGEST_CAMPAIGN,),
    "A file to import": (source.MOST_BYTES,),
    "A Text Mapper file": (textmapper.MOST_BYTES, textmapper_lines.MOST_LINES),
    "A key": (pages.MOST_BYTES, pages.MOST_LINES, pages.MOST_COLUMNS),
    "A folder of notes": (folder.MOST_NOTES, folder.MOST_BYTES),
    "A character's file": (pathbuilder.LARGEST_CHARACTER, foundry.LARGEST_ACTOR),
    "A spreadsheet": (spreadsheet.MOST_UNPACKED, spreadsheet.MOST_CELLS),
    "A Worldographer map": (worldographer_file.LARGEST_UNPACKED, worldographer_file.MOST_TAGS),
    "A picture to show": (pictures.MOST_PIXELS,),
    "A map's picture": (pictures.MOST_MAP_PIXELS,),
    "A hex map": (textmapper_lines.MOST_HEXES, alignment.MOST_HEXES),
    "A square map": (limits.LONGEST_SIDE, limits.MOST_WALLS, limits.MOST_THINGS),
    "A zone map": (zone_text.MOST_ZONES, zone_text.MOST_LINKS),
    "Dice": (notation.MOST_DICE, notation.MOST_SIDES, throw.MOST_EXPLOSIONS, notation.LONGEST_NOTATION),
    "A table": (table_text.MOST_ROWS,),
    "Rolls in one result": (draw.MOST_ROLLS,),
    "Loot": (loot_text.MOST_THINGS,),
    "Typed text": (arguments.LONGEST_LINE, arguments.LONGEST_TEXT),
    "A group": (characters.LARGEST_GROUP,),
    "A journey": (journey.LONGEST_ROUTE,),
    "One act": (run.LONGEST_ACT,),
    "One passing of time": (table.MOST_STOPS,),
    "An expedition": (
        posting.LONGEST_TITLE,
        expeditions.LONGEST_DETAILS,
        expeditions.MOST_SEATS,
        sign_ups.MOST_WAITING,
        expeditions.MOST_HOURS,
        expeditions.MOST_DAYS_AHEAD,
    ),
    "A report": (posting.LONGEST_TITLE, reports.LONGEST_REPORT, posting.MOST_CELLS),
    "Expeditions to come": (expeditions.MOST_COMING, expeditions.MOST_COMING_OF_A_PLAYER),
    "A player's posts": (posting.MOST_A_DAY, expeditions.MOST_EDITS, sign_ups.MOST_OF_A_PLAYER),
    "A campaign's posts": (posting.MOST_IN_ALL,),
}
"""By each row's words up to its first comma."""


def numbers(text):
    found = re.findall(r"(\d[\d,]*(?:\.\d+)?)( MB| million)?", text)
    return tuple(float(digits.replace(",", "")) * UNITS[unit] for digits, unit in found)


def test_every_number_in_its_tables_is_a_constant():
    rows = re.findall(r"^\| ([^|,]+)[^|]* \| (.*\d.*) \|$", MANUAL.read_text(encoding="utf-8"), re.MULTILINE)
    assert {what: numbers(limit) for what, limit in rows} == LIMITS
