"""A campaign to test with, in which characters go by name and dice are named or quiet."""

import re
from textwrap import dedent

from msgspec import json

from wending.app import files
from wending.app.books import installed_books
from wending.app.campaign import Campaign
from wending.app.dice_roller import DiceRoller
from wending.app.viewpoints import gm_viewpoint, player_viewpoint, said_to
from wending.content.maps.square_text import read_plan
from wending.dice.notation import faces_of
from wending.engine.knowledge.state import State
from wending.engine.model.calendar import FIRST_MORNING, HOUR, time_of
from wending.engine.model.world import World
from wending.engine.rules.questions import Thrown
from wending.engine.rules.scene import Scene, named
from wending.formats.source import Source
from wending.importing.maps.plan import MapImport
from wending.importing.maps.reading import read_map
from wending.journal.storage.store import Store
from wending.procedures.encounters.encounter import encounter_of
from wending.views.feed import Feed
from wending.views.now import now
from wending.views.panel import look
from wending.views.previews.preview import preview

LANE = """
0101 plains
0102 plains
0103 plains
0104 forest
0105 hills
0106 plains
0107 plains
0108 plains
0201 water
0101-0102 road
"""

BY_THE_BOOK = Scene({}, State(World()))
"""An empty scene, for a rule that needs only its settings."""


def top_face(_, sides):
    return max(faces_of(sides))


def numbers(text):
    """The whole numbers in a line, in order, for a result that is told and kept nowhere else."""
    return [int(each) for each in re.findall(r"-?\d+", text)]


class Game:
    """A campaign in a file of its own, and short ways to play it and to read it.

    `land` is a Text Mapper map, or None. Any die that a test does not name shows its top face. Wherever there is a
    `by`, it is a character's name, or None for the GM.
    """

    tab = None

    def __init__(self, path, land=LANE, start="0101", party=("Ash", "Birch"), rules=("zones",), books=None, **settings):
        self.path, self.books = path, books or installed_books()
        files.create(path, self.books, "Test", rules, settings)
        self.campaign = Campaign(Store(path).stop_syncing(), self.books, top_face)
        if land:
            self.campaign.act(MapImport(read_map(Source(land.encode(), "land.txt")), start or "").command)
        for name in party:
            self.do("add-character", name=name)

    def add_plan(self, rows, start="", *, name="Plan", dark=False, walls=(), **more):
        """A square map drawn as text, whose first sign is at 0,0."""
        plan = read_plan(dedent(rows).strip("\n"), walls, name=name, dark=dark)
        self.do("add-map", draft=plan, start=start, **more)

    def close(self):
        self.campaign.store.close()

    def restart(self):
        self.close()
        self.campaign = Campaign(Store(self.path).stop_syncing(), self.books, top_face)

    # Playing

    def do(self, action, /, *, by=None, faces=(), waive=(), **args):
        """Play an act to its end, as the command line does, and give what its sender was told."""
        left = list(faces)
        roller = DiceRoller(lambda _, sides: left.pop(0) if left else top_face(_, sides), unattended=True)
        entries = self.campaign.act(self._command(action, args, by), waive=waive, roller=roller)
        assert not left, f"These dice were never rolled: {left}"
        return " ".join(said_to(self.id(by), entries))

    def send(self, action, /, *, by=None, **args):
        """Start an act as a browser does, so that it waits for people."""
        return " ".join(said_to(self.id(by), self.campaign.act(self._command(action, args, by))))

    def _command(self, action, args, by):
        return files.command(action, args, self.id(by), None if by else self.scene.group_id)

    def turn_to(self, name):
        """From now on the GM runs the group that has this name, or this character in it."""
        groups = {each.name: each for each in self.world.groups.values()}
        self.tab = (groups.get(name) or self.world.group_of(self.id(name))).id
        return self

    def questions(self, by=None):
        return [question for wait in self.viewpoint(by).waiting for question in wait.questions]

    def answer(self, *faces, by=None, **ruling):
        """Answer the first question that this viewer has."""
        entries = self.campaign.answer(self.questions(by)[0].id, self.id(by), faces, **ruling)
        return " ".join(said_to(self.id(by), entries))

    def undo(self, by=None):
        self.campaign.undo(self.viewpoint(by).undo.act, self.id(by))

    def redo(self):
        self.campaign.redo(self.viewpoint().redo.act)

    # The world, as it truly is

    def id(self, name):
        return name and self.character(name).id

    def character(self, name):
        return named(self.world.characters.values(), name, "character")

    def pack(self, name=None):
        """Counts by name: a character's, or the group's pool."""
        counts = {}
        for item in self.world.pack(self.id(name) or self.scene.group.id):
            counts[item.name] = counts.get(item.name, 0) + item.count
        return counts

    def where(self, *names):
        return " ".join(self.character(name).place.label for name in names)

    def hp(self, name):
        return self.character(name).hp

    def conditions(self, name):
        return self.character(name).conditions

    def lit(self, name):
        """When each of a character's burning lights will go out, as a time of day beside its name."""
        burning = [item for item in self.world.pack(self.id(name)) if item.until]
        return [(item.name, time_of(item.until)) for item in burning for _ in range(item.count)]

    def feature(self, name):
        return named(self.world.features.values(), name, "feature")

    def mark(self, mark, name=None):
        """A mark's value on the character or feature of this name, or else on the group."""
        holders = [*self.world.characters.values(), *self.world.features.values()]
        return self.scene.mark(mark, named(holders, name, "holder") if name else self.scene.group)

    @property
    def encounter(self):
        """The encounter that waits to be settled, or None."""
        return encounter_of(self.scene)

    @property
    def seconds(self):
        """The seconds since the campaign began."""
        return self.scene.clock - FIRST_MORNING

    @property
    def world(self):
        return self.campaign.state.world

    @property
    def scene(self):
        return self.viewpoint().scene

    @property
    def at(self):
        return self.scene.place.label

    @property
    def time(self):
        return time_of(self.scene.clock)

    @property
    def hours(self):
        """The hours since the campaign began."""
        return self.seconds / HOUR

    # What a viewer is shown

    def viewpoint(self, by=None):
        return player_viewpoint(self.campaign, self.id(by)) if by else gm_viewpoint(self.campaign, self.tab)

    def now(self, by=None):
        return now(self.viewpoint(by))

    def look(self, slot, target="", by=None):
        return look(self.viewpoint(by), slot, target)

    def preview(self, action, /, *, by=None, **args):
        return preview(self.viewpoint(by).scene, action, args)

    def sent(self, by=None):
        """The text of a fresh load."""
        return json.encode(Feed().update(self.viewpoint(by))).decode()

    def known(self, by):
        """The fog of each hex that a character knows, by label."""
        return {each.label: each.fog for chunk in Feed().update(self.viewpoint(by)).chunks for each in chunk.hexes}

    def found(self, by):
        """The names of the features that a character knows of."""
        return sorted(feature.name for feature in self.campaign.state.knows(self.id(by)).features.values())

    def squares(self, by):
        """The labels of the squares that a character knows."""
        return {each.label for chunk in Feed().update(self.viewpoint(by)).chunks for each in chunk.squares}

    def in_sight(self, by):
        return {f"{x},{y}": light for (x, y), light in self.viewpoint(by).scene.land.in_sight().items()}

    def highlights(self, by):
        return self.look("status", by=by).reach.costs

    def sent_without_ids(self, by):
        """A fresh load with its ids left out, for comparing two games whose ids differ by chance."""
        return re.sub(r"[0-9a-f]{16}", "", self.sent(by))

    # The newest act

    @property
    def entries(self):
        return self.campaign.history.acts[-1].entries

    @property
    def interrupted(self):
        """Whether the act was stopped by something that needs a person."""
        return any(entry.interrupted for entry in self.entries)

    def rolled(self, word=""):
        """The faces of each roll whose key holds this word."""
        answers = [each for entry in self.entries for each in entry.answers]
        return [
            [face.value for face in each.faces] for each in answers if isinstance(each, Thrown) and word in each.key
        ]

    def told(self, rule, by=None):
        """The lines that a viewer was told on the strength of the rule with this id."""
        read = [notice for entry in self.entries for notice in entry.notices if notice.is_read_by(self.id(by))]
        return [notice.text for notice in read if notice.text and any(why.rule == rule for why in notice.why)]

    def sums(self):
        """The lines of all the act's sums, as the GM reads them."""
        return [why.text for entry in self.entries for notice in entry.notices for why in notice.why]

    def last_sums(self, by=None):
        """The lines of the sums in the newest entry of a viewer's log."""
        return [why.text for notice in self.viewpoint(by).log[-1].notices for why in notice.why]
