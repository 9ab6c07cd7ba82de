"""A move among 10 factions and 100 roamers against one with none, and a year's wait against a month's."""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.support.country import HOME, NAMES, NEXT_DOOR, campaign_at
from benchmarks.support.measure import timed, within
from wending.app.campaign import Campaign
from wending.app.dice_roller import DiceRoller
from wending.app.files import command
from wending.app.viewpoints import gm_viewpoint, player_viewpoint
from wending.content.living.roamers.tracks import tracks_through
from wending.engine.model.calendar import DAY
from wending.engine.rules.command import Command
from wending.engine.rules.scene import Scene
from wending.maps.hex.grid import label_of
from wending.maps.hex.map import HexMap
from wending.procedures.encounters.encounter import encounter_of
from wending.views.feed import Feed

FACTIONS, ROAMERS = 10, 100
HEXES = 900
MOVES, WAITS = 60, 5


def scene_of(campaign: Campaign) -> Scene:
    return gm_viewpoint(campaign).scene


def bring_to_life(campaign: Campaign) -> None:
    """Add factions of six steps, and roamers whose lairs are all over the map, but not on the group's way."""
    hexes = scene_of(campaign).land_as(HexMap).hexes.items()
    dry = sorted(label_of(cell) for cell, each in hexes if each.terrain != "water" and cell not in (HOME, NEXT_DOOR))
    steps = "\n".join(f"Step {number}" for number in range(1, 7))
    for number in range(FACTIONS):
        campaign.act(command("faction", {"name": f"Faction {number}", "goal": "Rule", "steps": steps}))
    for number, lair in enumerate(Random(1).sample(dry, ROAMERS - 1)):
        # A roamer's wanderings follow from its command's key, which is fixed so that every run is the same.
        args = {"name": f"Roamer {number}", "lair": lair, "range": 3, "speed": 4}
        campaign.act(Command(f"roamer {number}", "roamer", args))
    # This one has always just left the hex next door, so that each move finds its signs.
    campaign.act(command("roamer", {"name": "A neighbour", "route": ["0606", "0505", "0506"], "speed": 1}))


class Screens:
    """A campaign, with the GM's screen and each player's."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.feeds = {viewer: Feed() for viewer in (None, *campaign.state.world.characters)}
        self.update()

    def update(self) -> None:
        for viewer, feed in self.feeds.items():
            feed.update(player_viewpoint(self.campaign, viewer) if viewer else gm_viewpoint(self.campaign))

    def time(self, action: str, args: dict[str, object], is_done: Callable[[Scene], bool]) -> float:
        """The CPU time of an act and of every screen's update. It is then undone, so that each is the same."""

        def play() -> None:
            self.campaign.act(command(action, args), roller=DiceRoller(unattended=True))
            self.update()

        seconds = timed(play)
        if not is_done(scene_of(self.campaign)):
            raise RuntimeError(f"{action} was cut short")
        self.campaign.undo(self.campaign.history.acts[-1].id, None)
        self.update()
        return seconds

    def move(self) -> float:
        goal = label_of(NEXT_DOOR)
        return self.time("travel", {"to": goal}, lambda scene: scene.place.label == goal and not encounter_of(scene))

    def wait(self, days: int) -> float:
        end = scene_of(self.campaign).clock + days * DAY
        return self.time("add-time", {"days": days}, lambda scene: scene.clock == end)


def main() -> int:
    with TemporaryDirectory() as name, ExitStack() as stack:
        campaigns = [
            stack.enter_context(campaign_at(Path(name) / each, "zones", hexes=HEXES, known=HEXES, players=len(NAMES)))
            for each in ("still", "living")
        ]
        for campaign in campaigns:
            campaign.act(command("lead", {"who": NAMES[0]}))
            campaign.act(command("new-place", {"name": "Home", "settlement": True}))
        bring_to_life(campaigns[1])
        scene = scene_of(campaigns[1])
        print(f"Roamers that pass through the group's hex: {len(tracks_through(scene.world, scene.place))}")
        still, living = map(Screens, campaigns)
        baseline, move = map(min, zip(*((still.move(), living.move()) for _ in range(MOVES)), strict=True))
        month, year = map(min, zip(*((living.wait(30), living.wait(365)) for _ in range(WAITS)), strict=True))
    held = [
        within(f"A move with {FACTIONS} factions and {ROAMERS} roamers, to one with none", move, baseline, 1.25),
        within("A year's wait among them, to a month's", year, month, 15),
    ]
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main())
