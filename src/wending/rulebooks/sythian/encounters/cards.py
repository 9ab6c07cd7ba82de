"""What this book adds to the cards of an encounter and of a fight."""

from collections.abc import Iterator

from wending.procedures.characters.people import people
from wending.rulebooks.sythian.encounters.initiative import fortification, initiative, scouting
from wending.rulebooks.sythian.encounters.meeting import Meeting, meeting_now
from wending.rulebooks.sythian.encounters.noticing import STRANGER_MODIFIER, notice
from wending.rulebooks.sythian.travel.activities import activity_of, those_who
from wending.sdk import ON_HEXES, Character, Readout, Scene, Widget, display, offer, only


def _on_the_card(scene: Scene, _: str) -> Iterator[Widget]:
    meeting = meeting_now(scene)
    yield from _watch(scene, meeting)
    yield from _readiness(scene, meeting)


def _watch(scene: Scene, meeting: Meeting) -> Iterator[Readout]:
    if meeting.camp:
        yield Readout("moon", "On watch", scene.world.characters[meeting.watcher].name if meeting.watcher else "nobody")


def _readiness(scene: Scene, meeting: Meeting) -> Iterator[Widget]:
    """Who is out ahead, the bonuses that were earned, everyone's initiative, and the offer to roll for notice."""
    if not meeting.camp:
        for scout in those_who(scene, "scout_ahead"):
            yield Readout("compass", "Alone, ahead", scout.name, warn=True)
    for earned in (*fortification(scene), *scouting(scene)):
        yield Readout("star", earned.why.text, f"{earned.amount:+} circumstance")
    for member in people(scene):
        yield _initiative_readout(scene, meeting, member)
    usual = scene.setting(STRANGER_MODIFIER).value
    yield offer(scene, notice, values={"stealth": usual, "perception": usual})


def _initiative_readout(scene: Scene, meeting: Meeting, member: Character) -> Readout:
    skill_name, bonus = initiative(scene, member)
    label, text = f"{member.name}'s initiative", f"{skill_name.capitalize()} {bonus.total:+}"
    if meeting.finds_awake(member) and activity_of(scene, member) == "defend":
        return Readout("shield", label, f"{text}, shield raised")
    return Readout("dice", label, text)


PARTS = only(ON_HEXES, display("encounter")(_on_the_card), display("fight")(_on_the_card))
